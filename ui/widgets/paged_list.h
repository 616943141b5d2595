#pragma once

#include "ui/widgets/item_views.h"
#include "ui/widgets/placeholder.h"

namespace sk
{

/// A paged model's table with all of its states. It fetches ahead of the scrolling.
class PagedList : public QWidget
{
    Q_OBJECT

public:
    using SayEmpty = std::function<void(Placeholder&)>;

    PagedList(const QString& name, PagedModel* model, const SayEmpty& sayEmpty, const QList<int>& widths = {0});

    TableView* view() const { return m_view; }
    Placeholder* placeholder() const { return m_placeholder; }

signals:
    void rowsInView(int first, int last);

private:
    void lookAhead();

    PagedModel* m_model;
    TableView* m_view;
    Placeholder* m_placeholder;
};

} // namespace sk
