#include "app/jobs/chosen_keys.h"

#include "app/base/concurrently.h"
#include "app/base/tr.h"
#include "app/players/proposals.h"

namespace sk
{

namespace
{

using Row = KeyFile::Row;

/// Which of some keys a store has. A deleted one counts, or deleting a key would hand its line to a neighbour.
class KnownKeys
{
public:
    explicit KnownKeys(Client* client) : m_client(client) {}

    bool has(const Address& key) const { return m_found.contains(key); }

    Task<Result<>> lookUp(QList<Address> keys)
    {
        // Keys that start alike are found by one listing.
        QHash<Address, QList<Address>> groups;
        for (const Address& key : std::as_const(keys)) {
            if (!m_asked.contains(key))
                groups[{key.store, key.scope, key.key.left(1)}] << *m_asked.insert(key);
        }
        const QList<QList<Address>> all = groups.values();
        const auto lookUpOne = [&](qsizetype i) { return lookUpGroup(all[i]); };
        co_await concurrently(all.size(), limits::queueLength / 2, lookUpOne);
        co_return m_result;
    }

private:
    Task<> lookUpGroup(QList<Address> keys)
    {
        constexpr qsizetype keysForOnePage = 3;
        const Address first = keys.first();
        QString prefix = first.key;
        for (const Address& key : std::as_const(keys))
            prefix.truncate(std::ranges::mismatch(prefix, key.key).in1 - prefix.begin());
        if (!prefix.isValidUtf16())
            prefix.chop(1);

        const QSet<Address> wanted(keys.begin(), keys.end());
        Listing<Address> listing = m_client->keys({first.store, first.scope, prefix, true});
        for (qsizetype pages = first.isStandard() ? keys.size() / keysForOnePage : 0; pages > 0; --pages) {
            const auto page = co_await listing.next();
            if (!page)
                break;
            for (const Address& key : *page) {
                if (wanted.contains(key))
                    m_found.insert(key);
            }
            if (listing.atEnd())
                co_return;
        }

        const auto askOne = [&](qsizetype i) { return ask(keys[i]); };
        co_await concurrently(keys.size(), 2, askOne);
    }

    Task<> ask(Address key)
    {
        if (has(key) || !m_result)
            co_return;
        Result<bool> isKnown = fail(Fault::Forbidden, {});
        if (key.isStandard()) {
            const auto newest = co_await m_client->newestRevision(key, Priority::User);
            isKnown = newest.map([](const std::optional<Revision>& revision) { return revision.has_value(); });
        }
        if (failedWith(isKnown, Fault::Forbidden)) {
            const auto entry = co_await m_client->current(key, Priority::User);
            isKnown = entry.map(&Entry::exists);
        }

        if (isKnown == true)
            m_found.insert(key);
        else if (!isKnown && !failedWith(isKnown, Fault::Rejected)) // that is a name which no key can have
            m_result = fail(isKnown);
    }

    Client* m_client;
    QSet<Address> m_asked;
    QSet<Address> m_found;
    Result<> m_result;
};

/// Makes each user id's key its likeliest reading.
Task<Result<>> mapUserIds(Client* client, Templates saved, Address place, KeyFile* file)
{
    const auto isId = [](const Row& row) { return toUserId(row.readings.first().key).has_value(); };
    if (file->holds == KeyFile::Holds::Keys || std::ranges::none_of(file->rows, isId))
        co_return {};

    const auto isForElsewhere = [&place](const Template& one) {
        const Address& pattern = one.pattern;
        return pattern.store != place.store || pattern.kind != place.kind || pattern.scope != place.scope;
    };
    saved.removeIf(isForElsewhere);
    Result<Templates> templates = saved;
    if (saved.isEmpty())
        templates = co_await proposeFor(client, place);
    if (!templates)
        co_return fail(templates);
    templates->removeIf(isForElsewhere);

    const auto isBare = [](const Template& one) { return one.pattern.key == userPlaceholder; };
    if (templates->isEmpty() || std::ranges::any_of(*templates, isBare))
        co_return {};
    if (templates->size() > 1 || hasWildcard(templates->first().pattern)) {
        QStringList forms;
        for (const auto& [pattern] : std::as_const(*templates))
            forms << printable(pattern.key);
        co_return fail(
            Fault::Invalid,
            Tr::tr("It holds user ids, and each could mean several keys: %1. Give the keys themselves.")
                .arg(forms.join(", ")));
    }

    for (Row& row : file->rows) {
        if (!isId(row))
            continue;
        Address key = row.readings.first();
        key.key = templates->first().placeOf(*toUserId(key.key)).key;
        if (file->holds == KeyFile::Holds::UserIds)
            row.readings.clear();
        row.readings.prepend(key);
    }
    file->remarks << Tr::tr("User ids stand for the keys %1.").arg(printable(templates->first().pattern.key));
    co_return {};
}

/// Whether a file that looks like a table, or like nothing, may be a plain list of odd keys.
Task<Result<bool>> mayBeLiteral(KnownKeys* known, QList<Row> lines)
{
    const QList<Row> sample = lines.size() > 3 ? QList{lines[0], lines[1], lines.last()} : lines;
    QList<Address> keys;
    for (const Row& row : sample)
        keys += row.readings;
    const auto asked = co_await known->lookUp(keys);
    co_return asked.map(
        [&] { return std::ranges::any_of(keys, [known](const Address& key) { return known->has(key); }); });
}

/// What a line means unless the store has one of the other keys instead. A heading means nothing.
struct Meaning {
    std::optional<Address> likeliest;
    QList<Address> others;
};

Task<Result<>> settle(KnownKeys* known, std::map<qint64, Meaning>* lines)
{
    QList<Address> doubtful;
    for (const auto& [number, meaning] : *lines)
        doubtful += meaning.others;
    if (auto asked = co_await known->lookUp(doubtful); !asked)
        co_return asked;

    doubtful.clear();
    for (auto& [number, meaning] : *lines) {
        meaning.others.removeIf([known](const Address& key) { return !known->has(key); });
        if (meaning.likeliest && !meaning.others.isEmpty())
            doubtful << *meaning.likeliest;
    }
    if (auto asked = co_await known->lookUp(doubtful); !asked)
        co_return asked;

    for (auto& [number, meaning] : *lines) {
        QList<Address>& found = meaning.others;
        if (!found.isEmpty() && meaning.likeliest && known->has(*meaning.likeliest))
            found << *meaning.likeliest;
        if (found.size() > 1)
            co_return fail(
                Fault::Invalid,
                Tr::tr("Line %1 could mean “%2” or “%3”, and the store has both. List the keys with --json, "
                       "or quote them under the heading “key”.")
                    .arg(QString::number(number), found[0].describe(), found[1].describe()));
        if (!found.isEmpty())
            meaning.likeliest = found.first();
    }
    co_return {};
}

Result<KeyList> listOf(const std::map<qint64, Meaning>& lines, const KeyFile& file, const KeySource& source)
{
    KeyList list;
    for (const auto& [number, words] : file.headings.asKeyValueRange()) {
        if (!lines.contains(number) || !lines.at(number).likeliest)
            list.remarks
                << Tr::tr("Line %1, “%2”, is taken for a heading.").arg(number).arg(printable(words.left(60)));
    }

    QSet<Address> seen;
    qint64 repeats = 0;
    for (const auto& [number, meaning] : lines) {
        if (!meaning.likeliest)
            continue;
        const Address& key = *meaning.likeliest;
        if (source.isScopeGiven && key.scope != source.place.scope)
            return fail(
                Fault::Invalid,
                Tr::tr(
                    "Line %1 is for the scope “%2”, and not “%3”. Leave the scope out to take each row's own.")
                    .arg(QString::number(number), printable(key.scope), printable(source.place.scope)));
        if (seen.contains(key))
            ++repeats;
        else
            list.keys << *seen.insert(key);
    }

    if (repeats > 0)
        list.remarks << Tr::tr("Repeats, counted once: %1.").arg(describeCount(repeats));
    list.remarks += file.remarks;
    return list;
}

Task<Result<KeyList>> workOutKeys(Client* client, Templates saved, KeySource source)
{
    KnownKeys known(client);
    const auto parsed = parseKeyFile(source.text, source.place, source.column);
    KeyFile file = parsed.value_or(KeyFile());
    if (const auto mapped = co_await mapUserIds(client, saved, source.place, &file); !mapped)
        co_return fail(mapped);

    // Under a heading that leaves no doubt, the lines are cells, and only the heading itself may be a key.
    QList<Row> literal =
        file.isExact || !source.column.isEmpty() ? QList<Row>() : literalRows(source.text, source.place);
    Result<bool> isPlain = true;
    if (!parsed || file.isTable)
        isPlain = co_await mayBeLiteral(&known, literal);
    else if (file.holds != KeyFile::Holds::Unsaid)
        isPlain = co_await mayBeLiteral(&known, literal.mid(0, file.headings.size()));
    if (!isPlain)
        co_return fail(parsed ? isPlain.error().fault : parsed.error().fault,
                       parsed ? isPlain.error().message : parsed.error().message);
    if (!*isPlain)
        literal.clear();

    std::map<qint64, Meaning> lines;
    for (const Row& row : std::as_const(file.rows))
        lines[row.line] = {row.readings.first(), row.readings.mid(1)};
    for (const Row& row : std::as_const(literal)) {
        Meaning& meaning = lines[row.line];
        std::ranges::copy_if(row.readings, std::back_inserter(meaning.others), [&meaning](const Address& key) {
            return key != meaning.likeliest && !meaning.others.contains(key);
        });
    }
    if (const auto settled = co_await settle(&known, &lines); !settled)
        co_return fail(settled);

    const auto isKey = [](const auto& line) { return line.second.likeliest.has_value(); };
    if (!parsed && (lines.empty() || !std::ranges::all_of(lines, isKey)))
        co_return fail(parsed);
    co_return listOf(lines, file, source);
}

} // namespace

Task<Result<KeyList>> keysFromFile(Client* client, Templates saved, KeySource source)
{
    auto list = co_await workOutKeys(client, saved, source);
    if (!list)
        list.error().message.prepend(source.name + ": ");
    co_return list;
}

} // namespace sk
