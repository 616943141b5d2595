#include "ui/player/go_to_dialog.h"

#include "app/models/table_model.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/item_views.h"

#include <QAction>
#include <QShortcut>

namespace sk
{

namespace
{

QList<Destination> menuItemsOf(const QList<QAction*>& actions)
{
    QList<Destination> items;
    for (const QAction* action : actions)
        items.append({Destination::MenuItem{int(items.size())},
                      {.text = action->iconText().remove(u'…'),
                       .hint = action->shortcut().toString(QKeySequence::NativeText),
                       .icon = "command"}});
    return items;
}

class GoToDialog : public QDialog
{
public:
    GoToDialog(QWidget* parent, const Surroundings& around, const Players& players)
        : QDialog(parent), m_model({Tr::tr("Destination")}),
          m_list(new TableView(Tr::tr("Destinations"), &m_model))
    {
        setWindowTitle(Tr::tr("Go to anything"));
        QLineEdit* typed = searchField(Tr::tr("A player's name or id, a store, a key or a command"));
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->setFrameShape(QFrame::StyledPanel);

        setLayout(column({typed, Grow{m_list}}, theme::gap, theme::gap));
        resize(620, 380);
        const auto offer = [this, &around, &players](const QString& text) {
            m_offered = destinationsFor(text, around, players);
            CellsModel::Rows rows;
            for (const Destination& destination : std::as_const(m_offered))
                rows.append({destination.cell});
            m_model.setRows(rows);
            m_list->selectRow(0);
        };
        for (const auto& [key, by] : {std::pair(Qt::Key_Down, 1), {Qt::Key_Up, -1}})
            new QShortcut(
                key, typed, this,
                [this, step = by] { m_list->selectRow(std::max(0, m_list->selectedRow() + step)); },
                Qt::WidgetShortcut);
        connect(typed, &QLineEdit::textChanged, this, offer);
        connect(typed, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(m_list, &TableView::clicked, this, &QDialog::accept);
        offer({});
    }

    std::optional<Destination> chosen() const
    {
        return m_list->selectedRow() < 0 ? std::nullopt : std::optional(m_offered[m_list->selectedRow()]);
    }

private:
    CellsModel m_model;
    TableView* m_list;
    QList<Destination> m_offered;
};

} // namespace

Task<> goToAnything(Navigator* navigator, Actions* actions, Surroundings around)
{
    const QList<QAction*> usable = actions->usable();
    around.menuItems = menuItemsOf(usable);
    GoToDialog dialog(navigator->pane(), around, navigator->session().players());
    const int answer = co_await ask(&dialog);
    const auto chosen = dialog.chosen();
    if (answer != QDialog::Accepted || !chosen)
        co_return;
    if (const auto* address = std::get_if<Address>(&chosen->target))
        navigator->open(*address);
    else if (const auto* player = std::get_if<Destination::Player>(&chosen->target))
        navigator->openPlayer(player->who);
    else // queued, since the command may close this workspace
        QMetaObject::invokeMethod(usable[std::get<Destination::MenuItem>(chosen->target).number],
                                  &QAction::trigger, Qt::QueuedConnection);
}

} // namespace sk
