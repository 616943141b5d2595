#pragma once

#include <QHashFunctions>
#include <QSet>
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

/// Whether the name is the pattern's. A * at its end stands for any ending, but never for more digits of a
/// number.
bool nameFits(const QString& pattern, const QString& name);
/// Whether the address is the place, or lies in it. A place can be a whole store, and its names can end in *.
bool liesIn(const Address& address, const Address& place);
bool hasWildcard(const Address& place);
/// The runs of digits in its names.
QStringList numbersIn(const Address& address);

/// Many places, for asking quickly whether an address lies in any of them.
class Places
{
public:
    Places() = default;
    Places(const QList<Address>& places);

    /// The ones that the address lies in.
    QList<Address> holding(const Address& address) const;
    bool hold(const Address& address) const { return !holding(address).isEmpty(); }
    /// In whatever store.
    bool holdKey(const QString& key) const { return m_keys.contains(key); }

private:
    QSet<Address> m_exact;
    QSet<QString> m_keys;
    QMultiHash<QString, Address> m_patterns; ///< by their longest number, which is a user id
};

/// Names one version of an entry. It is also that version's etag.
struct RevisionId {
    QString text;

    bool isEmpty() const { return text.isEmpty(); }
    bool operator==(const RevisionId&) const = default;
};

} // namespace sk
