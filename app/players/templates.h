#pragma once

#include "app/base/result.h"
#include "app/core/address.h"

namespace sk
{

inline const QString userPlaceholder = QStringLiteral("{UserId}");

/// Where each player keeps something: an address, or a whole store, with {UserId} in its names. A name can end
/// in *.
struct Template {
    Address pattern;

    Address placeOf(UserId user) const;
    /// The player whose place this is, or lies in. Ids match whole: 71 is not 710.
    std::optional<UserId> userAt(const Address& address) const;
    Result<> validate() const;
    bool operator==(const Template&) const = default;
};

using Templates = QList<Template>;
constexpr qsizetype mostTemplates = 200;

/// Roblox's own format, "user_data_templates".
Result<Templates> parseTemplates(const QByteArray& text);
Result<Templates> readTemplates(const QString& path);
QByteArray toJson(const Templates& templates);

/// A user id as Roblox spells one: digits, with no zero in front. Studio's test players have negative ones.
std::optional<UserId> toUserId(QStringView text);

} // namespace sk
