#pragma once

#include <QHashFunctions>
#include <QString>

namespace sk
{

enum class UniverseId : qint64 {};
enum class UserId : qint64 {};

template <class Id>
QString idText(Id id)
{
    return QString::number(qint64(id));
}

/// Stored by number. `Whole` is a standard store itself, which the write path treats as one entry.
enum class StoreKind { Standard, Ordered, Whole };

/// "standard", "ordered" or "store"; never translated.
QString idOf(StoreKind kind);

inline const QString defaultScope = QStringLiteral("global");

/// Where an entry lives within a universe.
struct Address {
    QString store;
    QString scope = defaultScope;
    QString key;
    StoreKind kind = StoreKind::Standard;

    bool isStandard() const { return kind == StoreKind::Standard; }
    bool isWholeStore() const { return kind == StoreKind::Whole; }
    bool isOrdered() const { return kind == StoreKind::Ordered; }
    /// "PlayerData › Player_1001", with the scope if it is not the default.
    QString describe() const;
    bool operator==(const Address&) const = default;
};

inline Address wholeStore(const QString& name)
{
    return {name, defaultScope, {}, StoreKind::Whole};
}

inline size_t qHash(const Address& address, size_t seed = 0)
{
    return qHashMulti(seed, address.store, address.scope, address.key, address.isOrdered());
}

/// Names one version of an entry. It is also that version's etag.
struct RevisionId {
    QString text;

    bool isEmpty() const { return text.isEmpty(); }
    bool operator==(const RevisionId&) const = default;
};

} // namespace sk
