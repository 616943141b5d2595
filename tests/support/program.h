#pragma once

#include "tests/support/rig.h"

#include <QProcess>

namespace sk::test
{

/// The real storekeeper-cli, in a process of its own.
class Program : public QProcess
{
public:
    struct Ending {
        int code = 0;
        QString out;
        QString err;
    };

    /// `launcher` is a command to start it under.
    explicit Program(const QStringList& arguments, const QByteArray& input = {},
                     const QStringList& launcher = {});
    /// Against a rig's server and data folder.
    Program(const Rig& rig, const QStringList& arguments, const QByteArray& input = {},
            const QStringList& launcher = {});
    ~Program() override;

    /// Keeps this process's own server going while it waits.
    Ending finish();
    /// Waits for the words on standard error.
    bool says(const QByteArray& words);
};

/// A command line as it would be typed, against the rig.
Program::Ending run(const Rig& rig, const QString& command, const QByteArray& input = {});
/// Its arguments one by one, for those that hold quotation marks.
Program::Ending runWith(const Rig& rig, const QStringList& arguments, const QByteArray& input = {});

} // namespace sk::test

#define CHECK_PRINTS(command, expected)                                                                        \
    do {                                                                                                       \
        const Program::Ending& checked = command;                                                              \
        QVERIFY2(checked.code == 0, qPrintable(checked.err));                                                  \
        QCOMPARE(checked.out, expected);                                                                       \
    } while (false)

#define CHECK_ENDS(command, expectedCode, words)                                                               \
    do {                                                                                                       \
        const Program::Ending& checked = command;                                                              \
        QVERIFY2(checked.code == (expectedCode) && QString(checked.out + checked.err).contains(words),         \
                 qPrintable(QString::number(checked.code) + '\n' + checked.out + checked.err));                \
    } while (false)
