#include "tests/support/files.h"
#include "tests/support/program.h"

#include <QXmlStreamReader>

using namespace sk;
using namespace sk::test;

namespace
{

QStringList placeholdersIn(const QString& text)
{
    static const QRegularExpression placeholder("%L?([0-9n])");
    QStringList found;
    for (const auto& match : placeholder.globalMatch(text))
        found << match.captured(1);
    found.sort();
    found.removeDuplicates();
    return found;
}

} // namespace

class ManualTest : public QObject
{
    Q_OBJECT

private slots:
    /// Each page's examples run in order, in a shell. A line may end in "# exits N".
    void theExamplesWork()
    {
        const QTemporaryDir folder;
        const QString preamble = "set -o pipefail; storekeeper-cli() { \"" PROGRAM_DIR
                                 "/storekeeper-cli\" --data-dir data \"$@\"; }; ";
        const auto run = [&](const QString& line) {
            QProcess shell;
            shell.setWorkingDirectory(folder.path());
            shell.setProcessChannelMode(QProcess::MergedChannels);
            shell.start("bash", {"-c", preamble + line});
            shell.waitForFinished(300'000);
            return std::pair(shell.exitCode(), shell.readAll());
        };
        QCOMPARE(run("storekeeper-cli sandbox --switch players=100000").first, 0);
        int count = 0;
        for (const QFileInfo& page : QDir(SOURCE_DIR "/docs").entryInfoList({"*.md"}) +
                                         QFileInfoList{QFileInfo(SOURCE_DIR "/README.md")}) {
            static const QRegularExpression example(
                R"(^(?:build/)?((?:echo .*\| )?storekeeper-cli (?!COMMAND|sandbox --port).*)$)",
                QRegularExpression::MultilineOption);
            for (const auto& match : example.globalMatch(QString::fromUtf8(bytesOf(page.filePath())))) {
                const QString line = match.captured(1);
                const auto [code, output] = run(line);
                QVERIFY2(
                    code == line.section("# exits ", 1).left(1).toInt(),
                    qPrintable(page.fileName() + ": " + line + '\n' + QString::fromUtf8(output.right(1000))));
                ++count;
            }
        }
        QVERIFY(count >= 25);
    }

    void theManualNamesEveryCommand()
    {
        const QString manual = QString::fromUtf8(bytesOf(SOURCE_DIR "/docs/command-line.md"));
        static const QRegularExpression command("^  ([a-z-]+) (?!-)", QRegularExpression::MultilineOption);
        const QString help = Program({"--help"}).finish().out.section("Commands:", 1).section("Options:", 0, 0);
        QVERIFY(help.count(command) > 40);
        for (const auto& match : command.globalMatch(help))
            QVERIFY2(manual.contains('`' + match.captured(1)), qPrintable(match.captured(1)));
    }

    void translationsKeepTheirPlaceholders()
    {
        for (const QFileInfo& catalogue : QDir(SOURCE_DIR "/translations").entryInfoList({"*.ts"})) {
            QXmlStreamReader xml(bytesOf(catalogue.filePath()));
            QString source;
            bool isPlural = false;
            while (!xml.atEnd()) {
                if (xml.readNext() != QXmlStreamReader::StartElement)
                    continue;
                if (xml.name() == u"message")
                    isPlural = xml.attributes().hasAttribute("numerus");
                else if (xml.name() == u"source")
                    source = xml.readElementText();
                else if (xml.name() == (isPlural ? u"numerusform" : u"translation"))
                    QVERIFY2(placeholdersIn(xml.readElementText()) == placeholdersIn(source),
                             qPrintable(catalogue.fileName() + ": " + source));
            }
            QVERIFY(!xml.hasError() && !source.isEmpty());
        }
    }

    void theLanguageChangesWordsAndNeverData()
    {
        Rig rig;
        rig.put(someKey, R"({"c":1234.5})");
        CHECK_ENDS(run(rig, "get Saves nobody --language it"), 3, "non è stato trovato");
        qputenv("LC_ALL", "fr_FR.UTF-8");
        const auto restore = qScopeGuard([] { qputenv("LC_ALL", "C.UTF-8"); });
        CHECK_ENDS(run(rig, "limits --players 1000"), 0, "40\u202f300");
        CHECK_ENDS(run(rig, "get --nonsense"), 2, "inconnue"); // Qt's own words
        const Program::Ending edited = run(rig, "edit Saves Player_1 --add /c=1000.25");
        QCOMPARE(edited.out, "~ /c: 1234.5 -> 2234.75\n");
        CHECK_CONTAINS(edited.err, "Écrit");
        QCOMPARE(rig.stored(someKey), R"({"c":2234.75})");
        CHECK_ENDS(run(rig, "bulk edit Saves --remove /none --json"), 0, "There is nothing at /none.");
        CHECK_OK(Settings(rig.dataDir()).setPreference("language", "it"));
        CHECK_ENDS(run(rig, "--help"), 0, "Comandi:");
        CHECK_ENDS(run(rig, "stores --language klingon"), 2, "en, fr, it");
    }
};

QTEST_GUILESS_MAIN(ManualTest)
#include "manual_test.moc"
