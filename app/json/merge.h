#pragma once

#include "app/json/pointer.h"

#include <functional>

namespace sk::json
{

/// A path that both sides changed, differently. An absent value means that the side has nothing there.
struct Clash {
    Pointer path;
    Value base;
    Value mine;
    Value theirs;
};

using KeepMine = std::function<bool(const Clash&)>;

/// Three-way merge by path. Objects merge by member. An array that both sides changed clashes as a whole, since
/// its positions have moved. `keepMine` decides each clash.
Value merge(const Value& base, const Value& mine, const Value& theirs, const KeepMine& keepMine);

} // namespace sk::json
