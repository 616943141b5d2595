#include "ui/player/player_page.h"

#include "ui/player/copy_dialogs.h"
#include "ui/player/erasure_dialog.h"
#include "ui/theme/icons.h"

namespace sk
{

PlayerPage::PlayerPage(Navigator& navigator, Actions& actions, QString who)
    : m_navigator(navigator), m_actions(actions), m_players(navigator.session().players()),
      m_who(std::move(who)), m_model(m_players), m_name(heading({}, 1.3)), m_id(label({}, Tone::Muted)),
      m_messages(new MessageBar),
      m_table(new TableView(tr("The player's entries"), &m_model, {31, 24, 15, 8, 11, 0})),
      m_state(new Placeholder(m_table->viewport()))
{
    using enum Command;
    setWindowIcon(theme::icon("user"));
    m_id->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setLayout(column(
        {strip({m_name, m_id, Stretch(), textButton(actions[EditTemplates]), textButton(actions[CopyPlayer]),
                textButton(actions[ErasePlayers]), toolButton(actions[Reload])},
               Rule::Below),
         m_messages, Grow{m_table}}));
    setFocusProxy(m_table);
    m_handlers = {
        {Reload, {[this] { reload(); }}},
        {CopyPlayer,
         {[this] { m_dialog = copyPlayer(&m_navigator, *m_user); }, [this] { return m_model.size() > 0; }}},
        {ErasePlayers, {[this] { offerErasure(m_navigator, m_user ? idText(*m_user) : QString()); }}},
    };
    connect(m_table, &TableView::activated, this,
            [this](const QModelIndex& index) { m_navigator.open(m_model.holding(index.row()).address); });
    connect(&m_model, &PlayerModel::rowsInserted, m_state, &QWidget::hide);
    connect(&m_players.names(), &UserNames::learned, this, &PlayerPage::showName);
    connect(&m_players, &Players::templatesChanged, this, &PlayerPage::reload);
    connect(&m_players, &Players::erasing, this, [this](const Places& places) {
        for (int row = 0; row < m_model.size(); ++row) {
            if (places.hold(m_model.holding(row).address)) {
                emit finished();
                return;
            }
        }
    });
    showName();
}

Task<> PlayerPage::load()
{
    m_messages->clear();
    m_state->sayLoading();
    const auto user = co_await m_players.names().identify(m_who);
    if (!user && (failedWith(user, Fault::NotFound) || failedWith(user, Fault::Invalid))) {
        m_state->say(tr("No such player"), user.error().message);
        co_return;
    }
    Result<> loaded = user.map([this](const User& found) { m_user = found.id; });
    showName();
    if (loaded) {
        m_players.names().want({*m_user});
        loaded = co_await m_model.load(*m_user);
    }
    if (failedWith(loaded, Fault::Invalid))
        m_state->say(tr("Where does a player's data live?"), loaded.error().message,
                     {{tr("Edit templates…"), [this] { m_actions[Command::EditTemplates]->trigger(); }}});
    else if (!loaded)
        m_state->sayFailed(loaded.error(), [this] { reload(); });
    else
        showOutcome();
    m_actions.refresh();
}

void PlayerPage::showName()
{
    const QString name = m_user ? m_players.names().nameOf(*m_user) : QString();
    setWindowTitle(name.isEmpty() ? m_who : name);
    m_name->setText(printable(windowTitle()));
    m_id->setText(m_user ? tr("User %1").arg(idText(*m_user)) : QString());
}

void PlayerPage::showOutcome()
{
    m_state->hide();
    m_table->selectRow(0);
    if (m_model.failures() > 0) {
        m_messages->post(
            Tone::Bad,
            tr("This page is incomplete: %n place(s) failed to load.", nullptr, int(m_model.failures())),
            {{tr("Retry"), [this] { reload(); }}});
    } else if (!m_model.hasData()) {
        m_messages->post(
            Tone::Warning,
            Tr::tr("User %1 has no data in the places that the templates name.").arg(idText(*m_user)) + ' ' +
                explainNoData());
    } else if (m_players.saved().isEmpty()) {
        const auto keep = [this] {
            if (const auto saved = m_players.save(m_players.atHand()); !saved)
                m_messages->post(saved.error());
        };
        m_messages->post(Tone::Accent, tr("These places are proposed from the look of your keys."),
                         {{tr("Review…"), [this] { m_actions[Command::EditTemplates]->trigger(); }},
                          {tr("Keep them"), keep}});
    }
}

} // namespace sk
