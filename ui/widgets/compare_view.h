#pragma once

#include "app/models/diff_model.h"
#include "app/models/side_by_side_model.h"
#include "ui/widgets/item_views.h"
#include "ui/widgets/placeholder.h"

#include <QTabWidget>

namespace sk
{

/// Two contents, compared by structure and side by side.
class CompareView : public QTabWidget
{
    Q_OBJECT

public:
    CompareView();

    void compare(const Content& before, const Content& after) { m_comparing = work(before, after); }
    void display(const ContentComparison& comparison, bool withTicks = false);
    DiffModel& model() { return m_differences; }
    TableView* table() const { return m_table; }

private:
    Task<> work(Content before, Content after);
    void fillSideBySide();

    DiffModel m_differences;
    SideBySideModel m_lines;
    TableView* m_table;
    Placeholder* m_same;
    /// Lining up large texts takes a while, so it waits until someone looks.
    std::optional<std::pair<json::Value, json::Value>> m_unaligned;
    Task<> m_comparing;
    Task<> m_aligning;
};

} // namespace sk
