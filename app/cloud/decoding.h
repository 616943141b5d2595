#pragma once

#include "app/cloud/queries.h"
#include "app/net/request.h"

namespace sk
{

tl::unexpected<Error> unreadableReply();
tl::unexpected<Error> deletedEntry(const Address& address);
Instant timeIn(const json::Value& text);

/// Makes a page from the items of a reply. The array may be absent; an item that cannot be read is an error.
template <class Item, class Decode>
Result<Page<Item>> decodePage(const Result<Response>& reply, const char* arrayName, const char* tokenName,
                              Decode decode)
{
    if (!reply)
        return fail(reply);
    const json::Value array = reply->body[arrayName];
    const json::Value token = reply->body[tokenName];
    const auto isOrIsAbsent = [](const json::Value& value, json::Kind kind) {
        return !value || value.is(kind) || value.is(json::Kind::Null);
    };
    if (!isOrIsAbsent(array, json::Kind::Array) || !isOrIsAbsent(token, json::Kind::String))
        return unreadableReply();
    Page<Item> page{.nextToken = token.toString()};
    for (const json::Value& item : array) {
        std::optional<Item> decoded = decode(item);
        if (!decoded)
            return unreadableReply();
        page.items.append(std::move(*decoded));
    }
    return page;
}

} // namespace sk
