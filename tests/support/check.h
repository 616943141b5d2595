#pragma once

#include "app/json/parse.h"
#include "app/json/path.h"
#include "app/json/print.h"

#include <QTest>

namespace sk::test
{

inline json::Value value(const QByteArray& text)
{
    json::Value parsed = json::read(text);
    if (!parsed)
        qFatal("The test's own JSON is not valid: %s", text.constData());
    return parsed;
}

inline json::Pointer path(const QString& text)
{
    return json::Pointer::parse(text).value();
}

/// As people type it, so that * is every item.
inline json::Path pattern(const QString& text)
{
    return json::Path::parse(text).value();
}

/// "ok", or the error's words, so that a failed comparison says why.
template <class T>
QString verdict(const Result<T>& result)
{
    return result ? "ok" : result.error().message;
}

} // namespace sk::test

#define CHECK_OK(result) QCOMPARE(sk::test::verdict(result), "ok")

#define CHECK_FAILS(result, expectedFault, words)                                                              \
    do {                                                                                                       \
        const auto& checked = (result);                                                                        \
        QVERIFY2(sk::failedWith(checked, expectedFault) && checked.error().message.contains(words),            \
                 qPrintable(sk::test::verdict(checked)));                                                      \
    } while (false)

#define CHECK_CONTAINS(text, words)                                                                            \
    do {                                                                                                       \
        const auto checked = QString(text);                                                                    \
        QVERIFY2(checked.contains(words), qPrintable(checked));                                                \
    } while (false)
