#pragma once

#include "app/core/limits.h"
#include "app/sandbox/http.h"
#include "app/sandbox/world.h"
#include "app/sql/ledger.h"

namespace sk::sandbox
{

/// Thrown by a route to answer with an error.
struct Refusal {
    HttpResponse response;
};

HttpResponse gatewayError(int status, const QString& message);

/// One data store request, with the checks that every route shares. Each check throws a Refusal.
struct Call {
    const HttpRequest& request;
    World world;
    sql::Ledger& ledger;
    const Switches& switches;
    Instant now;
    bool isV1 = false;
    QHash<QByteArray, QByteArray> limitHeaders;

    bool is(const char* method) const { return request.method == method; }
    bool has(Switch id) const { return switches.value(id) != 0; }
    [[noreturn]] void refuse(int status, const QString& message) const;

    /// Checks the key's permission, and spends its owner's quota and the experience's budget.
    void admit(const char* endpoint, const char* permission, std::optional<Budget> budget,
               const QString& store = {});
    void spendThroughput(const Address& address, bool writes, qint64 bytes);

    /// The page size that was asked for, within what the call allows.
    int pageSize(const char* parameter, int largest) const;
    /// Where the page token says to go on from.
    std::optional<qint64> cursor(const char* parameter) const;
    static QString token(qint64 cursor);

    StoredStore existingStore(const QString& name);
    /// A page of keys, sometimes short or empty, and the token of the next.
    std::pair<QList<ListedKey>, QString> keyPage(const QString& store, const std::optional<QString>& scope,
                                                 const QString& prefix, bool withDeleted, int size,
                                                 const char* tokenName);
    std::pair<QList<StoredVersion>, QString> versionPage(const Address& address, Instant notAfter, int size,
                                                         const char* tokenName);
    /// The newest version, which may be a tombstone.
    std::optional<StoredVersion> head(const Address& address);
    StoredVersion write(const Address& address, const Content& content);
    void remove(const Address& address);
};

/// The permissions of a sandbox key. Any key has them all, but one written "only:A,B" has just A and B.
bool permits(const QByteArray& key, const QByteArray& permission);
/// A key that starts with "invalid" is refused.
bool isValidKey(const QByteArray& key);

HttpResponse answerV2(Call& call, const QList<QByteArray>& segments);
HttpResponse answerV1(Call& call, const QByteArray& rest);
HttpResponse answerOrdered(Call& call, const QList<QByteArray>& segments);

} // namespace sk::sandbox
