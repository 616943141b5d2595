#include "app/json/encoding.h"

#include "app/base/tr.h"
#include "app/json/compare.h"
#include "app/json/parse.h"
#include "app/json/print.h"

#include <QRegularExpression>
#include <zstd.h>

namespace sk::json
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

Value tableIn(const QByteArray& bytes)
{
    const Value value = bytes.startsWith('{') || bytes.startsWith('[') ? read(bytes) : Value();
    return value.isContainer() ? value : Value();
}

Decoded decodeBytes(Container container, const QByteArray& bytes)
{
    if (const Value table = tableIn(bytes))
        return {container, Form::Json, table};
    const QString text = QString::fromUtf8(bytes);
    const auto isBinary = [](QChar c) { return c < ' ' && !c.isSpace(); };
    if (text.toUtf8() == bytes && std::ranges::none_of(text, isBinary))
        return {container, Form::Text, read(quote(text))};
    return {container, Form::Hex, read('"' + bytes.toHex(' ') + '"')};
}

Result<QByteArray> toBufferBytes(Form form, const Value& edited)
{
    static const QRegularExpression notHex("[^[:xdigit:]]");
    if (form == Form::Json)
        return compact(edited);
    if (form == Form::Text)
        return edited.toString().toUtf8();
    const QString digits = edited.toString().remove(' ');
    if (digits.size() % 2 != 0 || digits.contains(notHex))
        return fail(Fault::Invalid, Tr::tr("Write a buffer's bytes as pairs of hex digits, as in 00 1f ff."));
    return QByteArray::fromHex(digits.toLatin1());
}

Value withMemberSet(const Value& tag, std::string_view name, std::string_view text)
{
    Builder edited;
    for (const Value& member : tag)
        edited.append(member.rawName(), member.hasName(name) ? text : member.raw());
    return read(edited.build());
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

std::optional<Decoded> decode(const Value& stored)
{
    if (stored.raw().starts_with("\"{") || stored.raw().starts_with("\"[")) {
        const Value table = tableIn(toBytes(unquote(stored.raw())));
        return table ? std::optional(Decoded{Container::String, Form::Json, table}) : std::nullopt;
    }
    if (!stored.is(Kind::Object) || stored.size() > 3)
        return {};
    const QString tag = stored["t"].toString();
    if (tag == "numeric" && isNonFinite(stored["v"].toString()))
        return Decoded{Container::TaggedNumber, Form::Text, read(toBytes(stored["v"].raw()))};
    const bool packed = bool(stored["zbase64"]);
    const Value text = stored[packed ? "zbase64" : "base64"];
    if (tag != "buffer" || !text.is(Kind::String))
        return {};
    const auto raw =
        QByteArray::fromBase64Encoding(toBytes(unquote(text.raw())), QByteArray::AbortOnBase64DecodingErrors);
    if (!raw)
        return {};
    const auto bytes = packed ? decompress(*raw) : *raw;
    return bytes ? std::optional(decodeBytes(packed ? Container::ZstdBuffer : Container::Buffer, *bytes))
                 : std::nullopt;
}

Result<Value> encode(const Value& stored, const Decoded& decoded, const Value& edited)
{
    if (sameSpelling(edited, decoded.value))
        return stored;
    if (decoded.container == Container::String)
        return read(quote(QString::fromUtf8(compact(edited))));
    if (decoded.container == Container::TaggedNumber) {
        if (isNonFinite(edited.toString()))
            return withMemberSet(stored, "v", edited.raw());
        Value number = read(edited.toString().toUtf8());
        if (!number.is(Kind::Number))
            return fail(Fault::Invalid, Tr::tr("Write inf, -inf, nan or a number."));
        return number;
    }
    const bool packed = decoded.container == Container::ZstdBuffer;
    return toBufferBytes(decoded.form, edited).map([&](const QByteArray& bytes) {
        const QByteArray text = '"' + (packed ? compress(bytes) : bytes).toBase64() + '"';
        return withMemberSet(stored, packed ? "zbase64" : "base64", toView(text));
    });
}

std::optional<Decoded> decodeTable(const Value& stored)
{
    const auto decoded = decode(stored);
    return decoded && decoded->form == Form::Json ? decoded : std::nullopt;
}

Value opened(Value stored)
{
    while (const auto decoded = decodeTable(stored))
        stored = decoded->value;
    return stored;
}

Value encodedLike(const Value& stored, const Value& table)
{
    const auto decoded = decodeTable(stored);
    return decoded && table ? *encode(stored, *decoded, encodedLike(decoded->value, table)) : table;
}

std::optional<double> numberIn(const Value& value)
{
    if (!value.is(Kind::Object))
        return value.toDouble();
    const QString word =
        value.size() <= 3 && value["t"].toString() == "numeric" ? value["v"].toString() : QString();
    return isNonFinite(word) ? std::optional(word.toDouble()) : std::nullopt;
}

} // namespace sk::json
