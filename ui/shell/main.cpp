#include "app/session/startup.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QMessageBox>
#include <future>

int main(int argc, char** argv)
{
    QApplication application(argc, argv);

    sk::prepareApplication();
    QApplication::setDesktopFileName("app.storekeeper.Storekeeper");
    QCommandLineParser parser;
    parser.setApplicationDescription(sk::Tr::tr("Browse and edit Roblox data stores."));
    parser.addOptions(sk::Options::definitions());
    parser.addHelpOption();
    parser.addVersionOption();
    const auto options = parser.parse(QApplication::arguments())
                             ? sk::Options::from(parser)
                             : sk::fail(sk::Fault::Invalid, parser.errorText());
    if (!options) {
        QTextStream(stderr) << options.error().message << '\n';
        return 2;
    }
    parser.process(application); // --help and --version

    // Finding the system's fonts takes as long as opening the settings and the journal, so the two overlap.
    // NOLINTNEXTLINE(bugprone-unused-local-non-trivial-variable): its end joins the thread
    const auto fontsFound =
        std::async(std::launch::async, [] { return QFontMetrics(QApplication::font()).height(); });

    sk::SystemClock clock;
    const auto environment = sk::Environment::create(*options, sk::Environment::Program::Window, clock);
    if (!environment) {
        QTextStream(stderr) << environment.error().message << '\n';
        QMessageBox box(QMessageBox::Critical, QApplication::applicationName(), environment.error().message);
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return 1;
    }
    sk::MainWindow window(**environment);
    window.start(); // first, so that the welcome page is not laid out in vain
    window.show();
    return QApplication::exec();
}
