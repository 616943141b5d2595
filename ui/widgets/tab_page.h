#pragma once

#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"

#include <QWidget>

namespace sk
{

/// A tab that is not an entry: a player, a leaderboard, a job or a search. Its window title is the tab's.
class TabPage : public QWidget
{
    Q_OBJECT

public:
    TabPage() { fillWithSurface(this); }

    const Handlers& handlers() const { return m_handlers; }

signals:
    void finished();

protected:
    Handlers m_handlers;
};

} // namespace sk
