#pragma once

#include "app/base/text.h"

#include <QHash>
#include <QString>

namespace sk::sandbox
{

struct HttpRequest {
    QByteArray method;
    QByteArray target;                     ///< as it came, still percent-encoded
    QHash<QByteArray, QByteArray> headers; ///< names in lower case
    QByteArray body;

    QByteArray path() const { return target.split('?').first(); }
    QString parameter(const QByteArray& name) const;
};

struct HttpResponse {
    int status = 200;
    QByteArray body;
    QHash<QByteArray, QByteArray> headers;
};

inline QString decoded(const QByteArray& percentEncoded)
{
    return toText(toView(QByteArray::fromPercentEncoding(percentEncoded)));
}

inline QString HttpRequest::parameter(const QByteArray& name) const
{
    for (QByteArray pair : target.mid(path().size() + 1).split('&')) {
        if (pair.startsWith(name + '='))
            return decoded(pair.replace('+', ' ').mid(name.size() + 1));
    }
    return {};
}

} // namespace sk::sandbox
