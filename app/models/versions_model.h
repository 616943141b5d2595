#pragma once

#include "app/editing/history.h"
#include "app/models/table_model.h"

namespace sk
{

/// One key's revisions, newest first.
class VersionsModel : public PagedModel
{
    Q_OBJECT

public:
    VersionsModel(History history, Clock& clock);

    void load();
    const QList<Revision>& revisions() const { return m_revisions; }

    int size() const override { return int(m_revisions.size()); }
    Cell cell(int row, int column) const override;
    bool hasMore() const override { return !m_listing.atEnd(); }

protected:
    Task<Result<>> fetch() override;

private:
    History m_history;
    Clock& m_clock;
    Listing<Revision> m_listing;
    QList<Revision> m_revisions;
};

/// "today 13:58", or "Save 12" for one of DataStore2's.
QString describe(const Revision& revision, Instant now);

} // namespace sk
