#include "tests/support/program.h"

#include <QSignalSpy>

namespace sk::test
{

Program::Program(const QStringList& arguments, const QByteArray& input, const QStringList& launcher)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("STOREKEEPER_API_KEY", "secret-test-key");
    setProcessEnvironment(environment);
    const QStringList line = launcher + QStringList{PROGRAM_DIR "/storekeeper-cli"} + arguments;
    start(line.first(), line.mid(1));
    write(input);
    closeWriteChannel();
}

Program::Program(const Rig& rig, const QStringList& arguments, const QByteArray& input,
                 const QStringList& launcher)
    : Program(QStringList{"--universe", idText(Rig::universe), "--base-url", rig.baseUrl(), "--data-dir",
                          rig.dataDir()} +
                  arguments,
              input, launcher)
{
}

Program::~Program()
{
    kill();
    waitForFinished();
}

bool Program::says(const QByteArray& words)
{
    QByteArray said;
    return QTest::qWaitFor([&] { return said.append(readAllStandardError()).contains(words); }, 20'000);
}

Program::Ending Program::finish()
{
    if (state() != NotRunning && !QSignalSpy(this, &QProcess::finished).wait(300'000))
        qFatal("storekeeper-cli is stuck.");
    return {exitStatus() == NormalExit ? exitCode() : -1, QString::fromUtf8(readAllStandardOutput()),
            QString::fromUtf8(readAllStandardError())};
}

Program::Ending run(const Rig& rig, const QString& command, const QByteArray& input)
{
    return Program(rig, QProcess::splitCommand(command), input).finish();
}

Program::Ending runWith(const Rig& rig, const QStringList& arguments, const QByteArray& input)
{
    return Program(rig, arguments, input).finish();
}

} // namespace sk::test
