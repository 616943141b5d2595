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

    explicit Program(const QStringList& arguments, const QByteArray& input = {});
    /// Against a rig's server and data folder.
    Program(const Rig& rig, const QStringList& arguments, const QByteArray& input = {});
    ~Program() override;

    /// Keeps this process's own server going while it waits.
    Ending finish();
    /// Waits for the words on standard error.
    bool says(const QByteArray& words);
};

} // namespace sk::test
