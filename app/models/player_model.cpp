#include "app/models/player_model.h"

#include "app/json/print.h"
#include "app/saves/library.h"

namespace sk
{

PlayerModel::PlayerModel(Players& players)
    : TableModel({tr("Entry"), tr("Presence"), tr("Last save"), tr("Size"), tr("Our changes"), tr("Value")}),
      m_players(players)
{
    connect(&players.writer(), &Writer::written, this, [this](const Receipt& receipt) {
        for (Row& row : m_rows) {
            if (row.holding.address != receipt.entry.address)
                continue;
            row.holding.entry = receipt.entry;
            row = rowFor(row.holding);
            allChanged();
        }
    });
    // An edit may start or stop waiting without any write.
    connect(&players.writer().journal(), &Journal::changed, this, [this] {
        for (Row& row : m_rows)
            row.cells[OurChanges] = changesCell(row.holding.address);
        allChanged();
    });
}

Task<Result<>> PlayerModel::load(UserId user)
{
    replace(m_rows, {});
    const auto templates = co_await m_players.templates();
    if (!templates)
        co_return fail(templates);
    // Rows are shown as they come, and put in order at the end.
    const auto show = [this](const QList<Holding>& some) {
        beginInsertRows({}, size(), size() + int(some.size()) - 1);
        for (const Holding& holding : some)
            m_rows << rowFor(holding);
        endInsertRows();
    };
    const HoldingsQuery query{.templates = *templates, .user = user, .arrived = show};
    const QList<Holding> holdings = co_await findHoldings(&m_players.writer().client(), query);
    // Failed; a save that a library keeps, which is what most tickets are about; anything else; nothing.
    std::array<QList<Row>, 4> groups;
    for (const Holding& holding : holdings) {
        const bool isSave = libraryOf(holding).has_value();
        groups[holding.entry ? (isSave ? 1 : (holding.exists() ? 2 : 3)) : 0] << rowFor(holding);
    }
    std::ranges::sort(groups[1], std::greater(), [](const Row& row) { return row.holding.entry->time; });
    replace(m_rows, groups[0] + groups[1] + groups[2] + groups[3]);
    co_return {};
}

qsizetype PlayerModel::failures() const
{
    return std::ranges::count_if(m_rows, [](const Row& row) { return !row.holding.entry; });
}

bool PlayerModel::hasData() const
{
    return std::ranges::any_of(m_rows, [](const Row& row) { return row.holding.exists(); });
}

Cell PlayerModel::cell(int row, int column) const
{
    return m_rows[row].cells.value(column);
}

std::optional<SaveLibrary> PlayerModel::libraryOf(const Holding& holding) const
{
    return holding.entry
        .and_then([this](const Entry& entry) { return m_players.writer().reader().interpret(entry); })
        .value_or(Save())
        .library;
}

PlayerModel::Row PlayerModel::rowFor(const Holding& holding) const
{
    const Address& address = holding.address;
    Cell where{
        .text = address.describe(), .monospace = true, .icon = address.isOrdered() ? "ranking" : "store"};
    if (!holding.entry) {
        const QString why = holding.entry.error().message;
        return {holding,
                {where,
                 {.text = tr("Failed to load"), .tone = Tone::Bad, .tip = why, .icon = "warning"},
                 {},
                 {},
                 changesCell(address),
                 {why, Tone::Bad}}};
    }
    if (!holding.exists()) {
        where.tone = Tone::Muted;
        return {holding, {where, {tr("No data"), Tone::Muted}, {}, {}, changesCell(address)}};
    }
    const Entry& entry = *holding.entry;
    const auto library = libraryOf(holding);
    const json::Value value = readable(entry.content).value;
    const Cell preview{json::preview(library ? library->data.find(value) : value), Tone::Muted, true};
    if (address.isOrdered())
        return {holding, {where, {}, {}, {}, changesCell(address), preview}};
    const Cell saved{.text = relativeTime(entry.time, m_players.writer().client().clock().now()),
                     .tip = exactTime(entry.time)};
    return {holding,
            {where,
             presenceCell(m_players.writer().presenceOf(entry)),
             saved,
             {describeSize(json::compactSize(entry.content.value))},
             changesCell(address),
             preview}};
}

Cell PlayerModel::changesCell(const Address& address) const
{
    constexpr qsizetype mostListed = 8;
    const auto records = m_players.writer().journal().list({.address = address}).value_or(QList<Record>());
    if (records.isEmpty())
        return {};
    QStringList lines;
    for (const Record& record : records.mid(0, mostListed))
        lines << printable(QStringList{localTime(record.time), describe(record.action),
                                       describe(record.outcome), record.edit, record.note}
                               .join("  "));
    const bool waits = std::ranges::count(records, Outcome::Waiting, &Record::outcome) > 0;
    return {.text = describeCount(records.size()),
            .tone = waits ? Tone::Warning : Tone::Accent,
            .hint = waits ? describe(Outcome::Waiting) : describe(records.first().action),
            .tip = lines.join('\n')};
}

Cell presenceCell(const Presence& presence)
{
    constexpr std::array<std::pair<const char*, Tone>, 4> looks{
        {{"unseen", Tone::Muted}, {"dot", Tone::Muted}, {"dot-filled", Tone::Good}, {"lock", Tone::Warning}}};
    const auto [icon, tone] = looks[size_t(presence.state)];
    return {.text = presence.label(), .tone = tone, .tip = presence.reason(), .icon = icon};
}

} // namespace sk
