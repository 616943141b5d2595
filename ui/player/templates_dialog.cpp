#include "ui/player/templates_dialog.h"

#include "app/models/templates_model.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/item_views.h"

#include <QMenu>

namespace sk
{

namespace
{

class TemplatesDialog : public FormDialog
{
    Q_DECLARE_TR_FUNCTIONS(TemplatesDialog)

public:
    TemplatesDialog(QWidget* parent, Players& players)
        : FormDialog(parent, tr("Where a player's data lives"), tr("Save")), m_players(players),
          m_table(new TableView(tr("Templates"), &m_model, {0, 12, 0, 16}))
    {
        m_table->setFrameShape(QFrame::StyledPanel);
        m_table->setMinimumSize(680, 330);
        m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
        m_table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed |
                                 QAbstractItemView::AnyKeyPressed);
        QPushButton* add = button(tr("&Add"));
        add->setMenu(new QMenu(add));
        add->menu()->addAction(tr("Entry"), this,
                               [this] { addRow({{}, defaultScope, "Player_" + userPlaceholder}); });
        add->menu()->addAction(tr("Ordered entry"), this,
                               [this] { addRow({{}, defaultScope, userPlaceholder, StoreKind::Ordered}); });
        add->menu()->addAction(tr("Whole store"), this,
                               [this] { addRow(wholeStore("DATA/" + userPlaceholder)); });
        m_form->addRow(paragraph(
            tr("{UserId} stands for the player's id. The player page, copying and erasure work on these places."),
            Tone::Muted));
        m_form->addRow(m_table);
        m_form->addRow(row({add, button(tr("&Remove"), [this] { m_model.remove(m_table->selectedRow()); }),
                            button(tr("&Propose from keys"), [this] { m_task = propose(); }), Stretch(),
                            button(tr("&Import…"), [this] { m_task = importFile(); }),
                            button(tr("&Export…"), [this] { m_task = exportFile(); })}));
        setCheck([this] {
            commitOpenEditors(*this);
            return m_players.save(m_model.templates());
        });
        m_model.setTemplates(players.atHand());
        m_table->setFocus();
        if (m_model.size() == 0)
            m_task = propose();
    }

private:
    void addRow(const Address& pattern)
    {
        m_model.add({{pattern}});
        const QModelIndex store =
            m_model.index(int(m_model.templates().indexOf(Template{pattern})), TemplatesModel::Store);
        m_table->setCurrentIndex(store);
        m_table->edit(store);
    }

    void take(const Result<Templates>& more)
    {
        const int before = m_model.size();
        m_model.add(more.value_or(Templates()));
        if (more)
            m_messages->post(Tone::Accent, tr("%n template(s) added. Check them before you save.", nullptr,
                                              m_model.size() - before));
        else
            m_messages->post(more.error());
    }

    Task<> propose()
    {
        m_messages->post(Tone::Accent, tr("Looking at the keys…"));
        const auto proposed = co_await m_players.propose();
        take(proposed);
    }

    Task<> importFile()
    {
        const QString path =
            co_await askFileToOpen(this, tr("Import templates"), tr("JSON (*.json);;All files (*)"));
        if (!path.isEmpty())
            take(readTemplates(path));
    }

    Task<> exportFile()
    {
        const QByteArray text = toJson(m_model.templates()) + '\n';
        Result<> done = parseTemplates(text).map([](const Templates&) {});
        if (done) {
            const QString path = co_await askFileToSave(this, tr("Export templates"),
                                                        tr("JSON (*.json);;All files (*)"), "templates.json");
            done = path.isEmpty() ? fail(Fault::Cancelled, {}) : writeFile(path, text);
        }
        if (done)
            m_messages->post(Tone::Good, tr("Exported."));
        else
            m_messages->post(done.error());
    }

    Players& m_players;
    TemplatesModel m_model;
    TableView* m_table;
    Task<> m_task;
};

} // namespace

Task<> editTemplates(QWidget* parent, Players* players)
{
    TemplatesDialog dialog(parent, *players);
    co_await ask(&dialog);
}

} // namespace sk
