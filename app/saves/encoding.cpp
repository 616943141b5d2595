#include "app/saves/encoding.h"

#include "app/base/tr.h"
#include "app/json/edit.h"
#include "app/json/parse.h"
#include "app/json/print.h"

#include <QRegularExpression>
#include <zstd.h>

namespace sk
{

namespace
{

using Container = Decoded::Container;
using Form = Decoded::Form;

bool isNonFinite(const QString& text)
{
    return text == "inf" || text == "-inf" || text == "nan";
}

std::optional<QByteArray> decompress(const QByteArray& packed)
{
    const auto stated = ZSTD_getFrameContentSize(packed.constData(), packed.size());
    if (stated != ZSTD_CONTENTSIZE_UNKNOWN && stated > maxDecodedBytes)
        return {};
    QByteArray bytes(stated == ZSTD_CONTENTSIZE_UNKNOWN ? maxDecodedBytes : qsizetype(stated),
                     Qt::Uninitialized);
    const size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.constData(), packed.size());
    return ZSTD_isError(size) ? std::nullopt : std::optional(bytes.first(qsizetype(size)));
}

QByteArray compress(const QByteArray& bytes)
{
    QByteArray packed(qsizetype(ZSTD_compressBound(bytes.size())), Qt::Uninitialized);
    packed.resize(qsizetype(
        ZSTD_compress(packed.data(), packed.size(), bytes.constData(), bytes.size(), ZSTD_CLEVEL_DEFAULT)));
    return packed;
}

json::Value tableIn(const QByteArray& bytes)
{
    const json::Value value =
        bytes.startsWith('{') || bytes.startsWith('[') ? json::read(bytes) : json::Value();
    return value.isContainer() ? value : json::Value();
}

Decoded decodeBytes(Container container, const QByteArray& bytes)
{
    if (const json::Value table = tableIn(bytes))
        return {container, Form::Json, table};
    const QString text = QString::fromUtf8(bytes);
    const auto isBinary = [](QChar c) { return c < ' ' && !c.isSpace(); };
    if (text.toUtf8() == bytes && std::ranges::none_of(text, isBinary))
        return {container, Form::Text, json::read(json::quote(text))};
    return {container, Form::Hex, json::read('"' + bytes.toHex(' ') + '"')};
}

Result<QByteArray> toBufferBytes(Form form, const json::Value& edited)
{
    static const QRegularExpression notHex("[^[:xdigit:]]");
    if (form == Form::Json)
        return json::compact(edited);
    if (form == Form::Text)
        return edited.toString().toUtf8();
    const QString digits = edited.toString().remove(' ');
    if (digits.size() % 2 != 0 || digits.contains(notHex))
        return fail(Fault::Invalid, Tr::tr("Write a buffer's bytes as pairs of hex digits, as in 00 1f ff."));
    return QByteArray::fromHex(digits.toLatin1());
}

/// The encoded JSON that a step leads into, if the stored value itself has no such child.
std::optional<Decoded> decodedFor(const json::Value& parent, const QString& step)
{
    const auto decoded = json::child(parent, step) ? std::nullopt : decode(parent);
    return decoded && decoded->form == Form::Json ? decoded : std::nullopt;
}

} // namespace

QString Decoded::describe() const
{
    if (container == Container::TaggedNumber)
        return Tr::tr("tagged number");
    if (container == Container::String)
        return Tr::tr("JSON in a string");
    const QString shown = std::array{Tr::tr("JSON"), Tr::tr("text"), Tr::tr("hex")}[size_t(form)];
    return (container == Container::Buffer ? Tr::tr("buffer, as %1") : Tr::tr("zstd buffer, as %1")).arg(shown);
}

std::optional<Decoded> decode(const json::Value& stored)
{
    if (stored.raw().starts_with("\"{") || stored.raw().starts_with("\"[")) {
        const json::Value table = tableIn(toBytes(json::unquote(stored.raw())));
        return table ? std::optional(Decoded{Container::String, Form::Json, table}) : std::nullopt;
    }
    if (!stored.is(json::Kind::Object) || stored.size() > 3)
        return {};
    const QString tag = stored["t"].toString();
    if (tag == "numeric" && isNonFinite(stored["v"].toString()))
        return Decoded{Container::TaggedNumber, Form::Text, json::read(toBytes(stored["v"].raw()))};
    const bool packed = bool(stored["zbase64"]);
    const json::Value text = stored[packed ? "zbase64" : "base64"];
    if (tag != "buffer" || !text.is(json::Kind::String))
        return {};
    const auto raw = QByteArray::fromBase64Encoding(toBytes(json::unquote(text.raw())),
                                                    QByteArray::AbortOnBase64DecodingErrors);
    if (!raw)
        return {};
    const auto bytes = packed ? decompress(*raw) : *raw;
    return bytes ? std::optional(decodeBytes(packed ? Container::ZstdBuffer : Container::Buffer, *bytes))
                 : std::nullopt;
}

Result<json::Value> encode(const json::Value& stored, const Decoded& decoded, const json::Value& edited)
{
    if (edited.raw() == decoded.value.raw())
        return stored;
    if (decoded.container == Container::String)
        return json::read(json::quote(QString::fromUtf8(json::compact(edited))));
    if (decoded.container == Container::TaggedNumber) {
        if (isNonFinite(edited.toString()))
            return json::setAt(stored, {"v"}, edited);
        json::Value number = json::read(edited.toString().toUtf8());
        if (!number.is(json::Kind::Number))
            return fail(Fault::Invalid, Tr::tr("Write inf, -inf, nan or a number."));
        return number;
    }
    const bool packed = decoded.container == Container::ZstdBuffer;
    return toBufferBytes(decoded.form, edited).and_then([&](const QByteArray& bytes) {
        return json::setAt(stored, {packed ? "zbase64" : "base64"},
                           json::read('"' + (packed ? compress(bytes) : bytes).toBase64() + '"'));
    });
}

json::Value findDecoding(json::Value root, const json::Pointer& path)
{
    for (const QString& step : path.steps()) {
        const auto decoded = decodedFor(root, step);
        root = json::child(decoded ? decoded->value : root, step);
    }
    return root;
}

Result<json::Value> editDecoding(const json::Value& root, const json::Pointer& path, const PathOperation& edit)
{
    json::Value parent = root;
    for (qsizetype depth = 0; depth < path.steps().size(); ++depth) {
        if (const auto decoded = decodedFor(parent, path.steps()[depth])) {
            return editDecoding(decoded->value, json::Pointer(path.steps().mid(depth)), edit)
                .and_then([&](const json::Value& inner) { return encode(parent, *decoded, inner); })
                .and_then([&](const json::Value& outer) {
                    return json::setAt(root, json::Pointer(path.steps().first(depth)), outer);
                });
        }
        parent = json::child(parent, path.steps()[depth]);
    }
    return edit(root, path);
}

} // namespace sk
