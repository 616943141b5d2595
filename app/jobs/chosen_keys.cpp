#include "app/jobs/chosen_keys.h"

#include "app/base/tr.h"
#include "app/players/proposals.h"

namespace sk
{

Task<Result<KeyFile>> keysFromFile(Client* client, Templates saved, QString path, Address place, QString column)
{
    auto file = readKeyFile(path, place, column);
    const auto isId = [](const Address& address) { return toUserId(address.key).has_value(); };
    if (!file || file->saysKeys || std::ranges::none_of(file->keys, isId))
        co_return file;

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
        co_return file;
    if (templates->size() > 1)
        co_return fail(
            Fault::Invalid,
            Tr::tr("%1 holds user ids, and each could mean %2 or %3. Give the keys themselves.")
                .arg(path, printable(templates->at(0).pattern.key), printable(templates->at(1).pattern.key)));

    QSet<Address> seen;
    QList<Address> keys;
    for (Address address : std::as_const(file->keys)) {
        if (const auto user = toUserId(address.key))
            address.key = templates->first().placeOf(*user).key;
        if (!seen.contains(address))
            keys << *seen.insert(address);
    }
    file->keys = keys;
    file->remarks << Tr::tr("User ids stand for the keys %1.").arg(printable(templates->first().pattern.key));
    co_return file;
}

} // namespace sk
