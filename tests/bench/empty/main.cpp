// The baseline for starting up.

#include <QApplication>
#include <QLabel>
#include <QMainWindow>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QMainWindow window;
    if (argc > 1) // any text makes Qt load the system's fonts
        window.setCentralWidget(new QLabel(argv[1]));
    window.resize(1280, 720);
    window.show();
    return QApplication::exec();
}
