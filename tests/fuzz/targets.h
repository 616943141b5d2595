#pragma once

#include <QByteArrayList>
#include <QString>

namespace sk::fuzz
{

/// Something that we parse ourselves. `run` aborts if one of the parser's promises is broken.
struct Target {
    QByteArray name;
    void (*run)(const QByteArray& input);
    QByteArrayList seeds;
};

QList<Target> targets();

} // namespace sk::fuzz
