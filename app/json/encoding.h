#pragma once

#include "app/base/result.h"
#include "app/json/value.h"

namespace sk::json
{

/// A value that holds another in a form of its own: JSON in a string, a Luau buffer, or a tagged infinity.
struct Decoded {
    enum class Container { String, Buffer, ZstdBuffer, TaggedNumber };
    enum class Form { Json, Text, Hex };

    Container container = Container::String;
    Form form = Form::Json;
    Value value; ///< for Text and Hex, a string

    QString describe() const;
};

/// A buffer that would grow past this is shown as it is stored.
constexpr qint64 maxDecodedBytes = qint64(16) * 1024 * 1024;

std::optional<Decoded> decode(const Value& stored);
/// Puts `edited` back into the form that `stored` has.
Result<Value> encode(const Value& stored, const Decoded& decoded, const Value& edited);

/// As decode(), if what it holds is JSON.
std::optional<Decoded> decodeTable(const Value& stored);
/// The table that a string or a buffer holds, or else the value itself.
Value opened(Value stored);
/// Puts `table` into whatever opened() takes `stored` out of.
Value encodedLike(const Value& stored, const Value& table);
/// A number, or a tagged inf, -inf or nan.
std::optional<double> numberIn(const Value& value);

} // namespace sk::json
