#include "app/models/scores_model.h"

namespace sk
{

ScoresModel::ScoresModel(Players& players)
    : PagedModel({tr("Rank"), tr("Key"), tr("Player"), tr("Value")}), m_players(players)
{
    connect(&players.names(), &UserNames::learned, this, &ScoresModel::allChanged);
    connect(&players.writer(), &Writer::written, this, [this](const Receipt& receipt) {
        if (receipt.entry.address == place(receipt.entry.address.key) && !receipt.plan.change.slot)
            show(receipt.entry);
    });
}

void ScoresModel::load(const OrderedQuery& query)
{
    stop();
    m_query = query;
    m_listing = m_players.writer().client().scores(query);
    m_shownEarly.clear();
    replace(m_rows, {});
    start();
}

int ScoresModel::rowOf(const QString& key) const
{
    const auto found = std::ranges::find(m_rows, key, [](const Row& row) { return row.score.key; });
    return found == m_rows.end() ? -1 : int(found - m_rows.begin());
}

Task<Result<QString>> ScoresModel::find(QString text)
{
    auto found = co_await lookUp(text);
    if (!failedWith(found, Fault::NotFound) || !parseWho(text))
        co_return found;
    const auto user = co_await m_players.names().identify(text);
    if (!user)
        co_return fail(user.error().fault, found.error().message + ' ' + user.error().message);
    QString key = idText(user->id);
    for (const Template& one : m_players.atHand()) {
        if (one.pattern == place(one.pattern.key))
            key = one.placeOf(user->id).key;
    }
    if (key != text)
        found = co_await lookUp(key);
    co_return found;
}

Task<Result<QString>> ScoresModel::lookUp(QString key)
{
    if (rowOf(key) >= 0)
        co_return key;
    const Version latest;
    const auto entry = co_await m_players.writer().client().get(place(key), latest, Priority::User);
    co_return entry.map([&](const Entry& found) {
        show(found);
        return key;
    });
}

void ScoresModel::examine(int firstRow, int lastRow)
{
    m_players.wantNames(firstRow, std::min(lastRow, size() - 1),
                        [this](int row) { return place(m_rows[row].score.key); });
}

void ScoresModel::drop(const QString& key)
{
    if (const int row = rowOf(key); row >= 0) {
        beginRemoveRows({}, row, row);
        m_rows.removeAt(row);
        endRemoveRows();
    }
}

void ScoresModel::show(const Entry& entry)
{
    drop(entry.address.key);
    if (const auto value = entry.content.value.toInteger()) {
        const auto next = std::ranges::find_if(m_rows, [&](const Row& row) {
            return row.isRanked && (m_query.ascending ? row.score.value > *value : row.score.value < *value);
        });
        const bool isRanked = (next != m_rows.end() || !hasMore()) && *value >= m_query.min.value_or(*value) &&
                              *value <= m_query.max.value_or(*value);
        const int row = isRanked ? int(next - m_rows.begin()) : 0;
        m_shownEarly.insert(entry.address.key);
        beginInsertRows({}, row, row);
        m_rows.insert(row, {{entry.address.key, *value}, isRanked});
        endInsertRows();
    }
    renumber();
    emit stateChanged();
}

void ScoresModel::renumber()
{
    qint64 rank = 0;
    for (Row& row : m_rows)
        row.rank = row.isRanked ? ++rank : 0;
    allChanged();
}

Cell ScoresModel::cell(int row, int column) const
{
    const Score& score = m_rows[row].score;
    switch (column) {
    case Key: return {.text = printable(score.key), .monospace = true};
    case Name: return {m_players.nameAt(place(score.key))};
    case Value: return {describeCount(score.value), Tone::Number, true};
    default: break;
    }
    if (!m_rows[row].isRanked)
        return {.text = "–",
                .tone = Tone::Muted,
                .tip = tr("It lies outside the part of the list that is loaded.")};
    const QString position = describeCount(m_rows[row].rank);
    if (m_query.ascending ? m_query.min : m_query.max)
        return {.text = '(' + position + ')',
                .tone = Tone::Muted,
                .tip = tr("Its place within the range. Roblox does not tell how many come before.")};
    return {position, Tone::Muted};
}

Task<Result<>> ScoresModel::fetch()
{
    const auto scores = co_await m_listing.collect(1);
    if (!scores)
        co_return fail(scores);
    QList<Row> rows;
    for (const Score& score : *scores) {
        if (m_shownEarly.remove(score.key))
            drop(score.key);
        rows.append({score});
    }
    append(m_rows, rows);
    renumber();
    co_return {};
}

} // namespace sk
