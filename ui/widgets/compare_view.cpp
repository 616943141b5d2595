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

void CompareView::compare(const Content& before, const Content& after, bool withTicks)
{
    m_differences.setDifferences(diff(before, after), withTicks);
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
    m_lines.compare(m_unaligned->first, m_unaligned->second);
    m_unaligned.reset();
}

} // namespace sk
