#pragma once

#include "app/json/value.h"

namespace sk::json
{

/// A change to a document's text. Every edit is one, so the bytes around it stay as they were.
struct Splice {
    qsizetype offset = 0;
    qsizetype length = 0;
    QByteArray text;

    QByteArray appliedTo(QByteArray whole) const { return whole.replace(offset, length, text); }
};

// New text follows the layout of its surroundings: indented in an indented document, compact otherwise.

Splice replace(const Value& target, const Value& replacement);
Splice rename(const Value& member, const QString& name);
/// With a name, the parent is an object, or an empty array that becomes one.
Splice insert(const Value& parent, qsizetype position, const std::optional<QString>& name, const Value& value);
Splice remove(const Value& parent, qsizetype position);
Splice swapWithNext(const Value& parent, qsizetype position);

/// What parsing `text`, the root's with the splice made, would give, if the splice swaps one plain value for
/// another. Otherwise it is absent.
Value withPlainValueSwapped(const Value& root, const Splice& splice, const QByteArray& text);

/// The smallest single splice that turns one text into another.
Splice difference(const QByteArray& before, const QByteArray& after);

} // namespace sk::json
