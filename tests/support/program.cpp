#include "tests/support/program.h"

namespace sk::test
{

Program::Program(const QStringList& arguments, const QByteArray& input)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("STOREKEEPER_API_KEY", "secret-test-key");
    setProcessEnvironment(environment);
    start(PROGRAM_DIR "/storekeeper-cli", arguments);
    write(input);
    closeWriteChannel();
}

Program::Program(const Rig& rig, const QStringList& arguments, const QByteArray& input)
    : Program(QStringList{"--universe", idText(Rig::universe), "--base-url", rig.baseUrl(), "--data-dir",
                          rig.dataDir()} +
                  arguments,
              input)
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
    if (!QTest::qWaitFor([this] { return state() == NotRunning; }, 300'000))
        qFatal("storekeeper-cli is stuck.");
    return {exitStatus() == NormalExit ? exitCode() : -1, QString::fromUtf8(readAllStandardOutput()),
            QString::fromUtf8(readAllStandardError())};
}

Program::Ending run(const Rig& rig, const QString& command, const QByteArray& input)
{
    return Program(rig, QProcess::splitCommand(command), input).finish();
}

} // namespace sk::test
