#pragma once

#include "app/editing/content_diff.h"
#include "app/models/table_model.h"

namespace sk
{

/// Changes by path. With ticks, the user chooses which of them to make.
class DiffModel : public TableModel
{
    Q_OBJECT

public:
    enum Column { Path, Before, After };

    DiffModel();

    void setDifferences(ContentDiff differences, bool withTicks = false);
    const ContentDiff& differences() const { return m_differences; }
    void tickAll(bool ticked);

    int size() const override { return int(m_differences.size()); }
    Cell cell(int row, int column) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    ContentDiff m_differences;
    bool m_withTicks = false;
};

} // namespace sk
