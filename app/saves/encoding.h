#pragma once

#include "app/json/pointer.h"

namespace sk
{

/// A value that holds another in a form of its own: JSON in a string, a Luau buffer, or a tagged infinity.
struct Decoded {
    enum class Container { String, Buffer, ZstdBuffer, TaggedNumber };
    enum class Form { Json, Text, Hex };

    Container container = Container::String;
    Form form = Form::Json;
    json::Value value; ///< for Text and Hex, a string

    QString describe() const;
};

/// A buffer that would grow past this is shown as it is stored.
constexpr qint64 maxDecodedBytes = qint64(16) * 1024 * 1024;

std::optional<Decoded> decode(const json::Value& stored);
/// Puts `edited` back into the form that `stored` has.
Result<json::Value> encode(const json::Value& stored, const Decoded& decoded, const json::Value& edited);

/// Follows a path, into encoded JSON too.
json::Value findDecoding(json::Value root, const json::Pointer& path);

using PathOperation = std::function<Result<json::Value>(const json::Value& root, const json::Pointer& path)>;
/// Runs an edit on the document that the path ends in, and encodes the result on the way back out.
Result<json::Value> editDecoding(const json::Value& root, const json::Pointer& path, const PathOperation& edit);

} // namespace sk
