#include "ui/widgets/compare_view.h"

namespace sk
{

CompareView::CompareView()
    : m_table(new TableView(tr("Changes by path"), &m_differences, {0, 0, 0})),
      m_same(new Placeholder(m_table->viewport()))
{
    addTab(m_table, tr("Changes"));
    addTab(new TableView(tr("Side by side"), &m_lines, {0, 0}), tr("Side by side"));
    tabBar()->setAccessibleName(tr("Way of comparing"));
    connect(this, &QTabWidget::currentChanged, this, &CompareView::fillSideBySide);
}

Task<> CompareView::work(Content before, Content after)
{
    m_differences.setDifferences({}, false);
    m_aligning = m_lines.compare({}, {});
    m_same->sayLoading();
    const ContentComparison comparison = co_await compareOnWorker(before, after);
    display(comparison);
}

void CompareView::display(const ContentComparison& comparison, bool withTicks)
{
    const auto& [before, after, differences] = comparison;
    m_differences.setDifferences(differences, withTicks);
    setTabText(0, tr("%n change(s)", nullptr, m_differences.size()));
    if (m_differences.size() > 0)
        m_same->hide();
    else
        m_same->say(sameSpelling(before, after) ? tr("No differences")
                                                : tr("Only the order or spelling differs"));
    m_unaligned = {before.value, after.value};
    fillSideBySide();
}

void CompareView::fillSideBySide()
{
    if (currentIndex() != 1 || !m_unaligned)
        return;
    m_aligning = m_lines.compare(m_unaligned->first, m_unaligned->second);
    m_unaligned.reset();
}

} // namespace sk
