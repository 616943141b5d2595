#include "app/models/versions_model.h"

namespace sk
{

QString describe(const Revision& revision, Instant now)
{
    return revision.time == Instant() ? VersionsModel::tr("Save %1").arg(printable(revision.id.text))
                                      : relativeTime(revision.time, now);
}

VersionsModel::VersionsModel(History history, Clock& clock)
    : PagedModel({tr("Version")}), m_history(std::move(history)), m_clock(clock)
{
}

void VersionsModel::load()
{
    stop();
    m_listing = m_history.revisions();
    replace(m_revisions, {});
    start();
}

Cell VersionsModel::cell(int row, int /*column*/) const
{
    const Revision& revision = m_revisions[row];
    Cell cell{.text = describe(revision, m_clock.now()), .icon = row == 0 ? "dot-filled" : "dot"};
    if (revision.time != Instant())
        cell.tip = exactTime(revision.time) + '\n' + printable(revision.id.text);
    if (revision.deleted) {
        cell.hint = tr("deleted");
        cell.icon = "trash";
    } else if (revision.local) {
        cell.hint = tr("local");
        cell.tip += '\n' + tr("Roblox has dropped this version. This machine's journal holds it.");
    } else if (row == 0) {
        cell.hint = tr("current");
    }
    return cell;
}

Task<Result<>> VersionsModel::fetch()
{
    const auto revisions = co_await m_listing.collect(1);
    co_return revisions.map([this](const QList<Revision>& page) { append(m_revisions, page); });
}

} // namespace sk
