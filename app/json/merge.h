#pragma once

#include "app/json/pointer.h"

#include <QSet>

namespace sk::json {

/// A path that both sides changed, differently. An absent value means that the side has nothing there.
struct Clash {
    Pointer path;
    Value base;
    Value mine;
    Value theirs;
};

struct Merged {
    Value value;
    std::vector<Clash> clashes;
};

/// Three-way merge by path. Objects merge by member. An array that both sides changed clashes as a whole, since
/// its positions have moved. A clash keeps their side, unless its path is among `keepMine`.
Merged merge(const Value& base, const Value& mine, const Value& theirs, const QSet<QString>& keepMine = {});

} // namespace sk::json
