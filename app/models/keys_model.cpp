#include "app/models/keys_model.h"

#include "app/models/natural_order.h"

namespace sk
{

KeysModel::KeysModel(Players& players)
    : PagedModel({tr("Key")}), m_players(players), m_client(players.writer().client())
{
    connect(&players.names(), &UserNames::learned, this, &KeysModel::allChanged);
}

void KeysModel::load(const KeyQuery& query)
{
    stop();
    m_examining = {};
    m_query = query;
    KeyQuery plain = query;
    plain.includeDeleted = false;
    m_listing = m_client.keys(query);
    m_plainListing = query.includeDeleted ? m_client.keys(plain) : Listing<Address>();
    m_live.clear();
    m_created.clear();
    replace(m_rows, {});
    m_scopes.clear();
    m_scopeNumbers.clear();
    start();
}

Address KeysModel::address(int row) const
{
    return {m_query.store, m_scopes[m_rows[row].scope], m_rows[row].key};
}

int KeysModel::rowOf(const Address& address) const
{
    const auto found = std::ranges::find_if(
        m_rows, [&](const Row& row) { return row.key == address.key && m_scopes[row.scope] == address.scope; });
    return found == m_rows.end() || address.store != m_query.store ? -1 : int(found - m_rows.begin());
}

QList<Address> KeysModel::startingWith(const QString& text, qsizetype most) const
{
    QList<Address> found;
    for (int row = 0; row < size() && found.size() < most; ++row) {
        if (m_rows[row].key.startsWith(text, Qt::CaseInsensitive))
            found << address(row);
    }
    return found;
}

void KeysModel::noteWritten(const Address& address, bool exists)
{
    if (!address.isStandard() || address.store != m_query.store ||
        address.scope != m_query.scope.value_or(address.scope))
        return;
    if (const int row = rowOf(address); row >= 0) {
        m_rows[row].life = exists ? Life::Live : Life::Deleted;
        emit dataChanged(index(row, 0), index(row, 0));
    } else if (exists && address.key.startsWith(m_query.prefix)) {
        m_created.insert(address);
        beginInsertRows({}, 0, 0);
        m_rows.prepend(rowFor(address, Life::Live));
        endInsertRows();
        emit stateChanged();
    }
}

void KeysModel::examine(int firstRow, int lastRow)
{
    m_examining = askAbout(std::max(0, firstRow), std::min(lastRow, size() - 1));
    m_players.wantNames(firstRow, std::min(lastRow, size() - 1), [this](int row) { return address(row); });
}

Task<> KeysModel::askAbout(int firstRow, int lastRow)
{
    for (int row = firstRow; row <= lastRow; ++row) {
        if (lifeOf(row) != Life::Unsure)
            continue;
        const Address asked = address(row);
        const auto newest = co_await m_client.newestRevision(asked, Priority::Background);
        if (newest)
            noteWritten(asked, *newest && !(*newest)->deleted);
    }
}

Cell KeysModel::cell(int row, int /*column*/) const
{
    const bool deleted = lifeOf(row) == Life::Deleted;
    Cell cell{.text = printable(m_rows[row].key),
              .tone = deleted ? Tone::Muted : Tone::Plain,
              .monospace = true,
              .struck = deleted};
    QStringList hints;
    if (const QString name = m_players.nameAt(address(row)); !name.isEmpty())
        hints << name;
    if (!m_query.scope)
        hints << printable(m_scopes[m_rows[row].scope]);
    if (deleted)
        hints << tr("deleted");
    cell.hint = hints.join(" · ");
    return cell;
}

Task<Result<>> KeysModel::fetch()
{
    auto plainPage = m_plainListing.collect(1);
    auto keys = co_await m_listing.collect(1);
    if (const auto live = co_await plainPage)
        m_live.unite({live->begin(), live->end()});
    if (!keys)
        co_return fail(keys);

    std::ranges::sort(*keys, naturallyBefore, &Address::key);
    QList<Row> rows;
    for (const Address& address : std::as_const(*keys)) {
        if (!m_created.contains(address))
            rows.append(rowFor(address, m_query.includeDeleted ? Life::Unsure : Life::Live));
    }
    append(m_rows, rows);
    co_return {};
}

KeysModel::Row KeysModel::rowFor(const Address& address, Life life)
{
    if (!m_scopeNumbers.contains(address.scope)) {
        m_scopeNumbers.insert(address.scope, int(m_scopes.size()));
        m_scopes.append(address.scope);
    }
    return {address.key, m_scopeNumbers[address.scope], life};
}

KeysModel::Life KeysModel::lifeOf(int row) const
{
    if (m_rows[row].life != Life::Unsure)
        return m_rows[row].life;
    if (m_live.contains(address(row)))
        return Life::Live;
    return m_plainListing.atEnd() ? Life::Deleted : Life::Unsure;
}

} // namespace sk
