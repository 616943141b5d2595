#include "ui/player/copy_dialogs.h"

#include "app/models/table_model.h"
#include "app/players/player_copy.h"
#include "ui/review/address_form.h"
#include "ui/review/connection_badge.h"
#include "ui/review/connection_box.h"
#include "ui/widgets/compare_view.h"

namespace sk
{

namespace
{

CellsModel::Rows planRows(const QList<Plan>& plans)
{
    CellsModel::Rows rows;
    for (const Plan& plan : plans) {
        Cell effect{Tr::tr("New"), Tone::Good};
        if (plan.changesNothing())
            effect = {Tr::tr("Unchanged"), Tone::Muted};
        else if (plan.isBlocked())
            effect = {plan.presence.label(), Tone::Bad};
        else if (plan.replaced().exists())
            effect = {Tr::tr("Replaced"), Tone::Warning};
        rows.append({{.text = plan.before.address.describe(), .monospace = true}, effect});
    }
    return rows;
}

class PlayerCopyReview : public FormDialog
{
public:
    PlayerCopyReview(Navigator& target, const QString& title, const QList<Plan>& plans)
        : FormDialog(target.pane(), title, Tr::tr("Copy")), m_model({Tr::tr("Entry"), Tr::tr("Effect")})
    {
        m_model.setRows(planRows(plans));
        auto* list = new TableView(Tr::tr("Entries to copy"), &m_model, {0, 12});
        auto* changes = new CompareView;
        list->setFrameShape(QFrame::StyledPanel);
        QWidget* both = splitter(Qt::Horizontal, {list, changes}, {380, 560}, 1);
        both->setMinimumSize(940, 340);
        m_form->addRow(both);
        addRow(Tr::tr("Connection"), connectionBadge(target.session().connection()));
        m_note = addField(Tr::tr("Note"), {}, Tr::tr("optional"));
        QCheckBox* production = productionTick(target.session().connection());
        addRow({}, production);
        setCheck([production] { return checkTicked(production); });
        connect(list, &TableView::selected, this, [=] {
            const Plan& plan = plans[std::max(0, list->selectedRow())];
            changes->compare(plan.replaced().content, plan.after);
        });
        list->selectRow(0);
        list->setFocus();
    }

    QString note() const { return m_note->text(); }

private:
    CellsModel m_model;
    QLineEdit* m_note = nullptr;
};

Task<Result<>> receivePlayer(Navigator* target, Connection from, Templates templates, UserId user,
                             QString newOwner)
{
    Session& session = target->session();
    const auto owner = co_await session.players().names().identify(newOwner);
    if (!owner)
        co_return fail(owner);
    target->messages()->post(Tone::Accent, Tr::tr("Reading…"));
    const ConnectionRef itself{{}, from.universe};
    const auto source = co_await target->environment().openSource(from, itself);
    if (!source)
        co_return fail(source);
    const Retag users{user, owner->id};
    const auto plans = co_await planPlayerCopy(source->get(), &session.writer(), templates, users, true);
    if (!plans)
        co_return fail(plans);
    target->messages()->clear();
    const auto named = [&session](UserId id) {
        const QString name = printable(session.players().names().nameOf(id));
        return name.isEmpty() ? idText(id) : idText(id) + " (" + name + ')';
    };
    PlayerCopyReview review(
        *target,
        Tr::tr("Copy user %1 of %2 to user %3").arg(named(user), printable(from.name), named(owner->id)),
        *plans);
    if (const int answer = co_await ask(&review); answer != QDialog::Accepted)
        co_return fail(Fault::Cancelled, {});
    const auto receipts = co_await applyPlayerCopy(&session.writer(), *plans, review.note());
    co_return receipts.map([&](const QList<Receipt>& written) {
        target->messages()->post(
            Tone::Good, Tr::tr("Entries copied: %1. Each can be undone in Changes.").arg(written.size()));
        target->openPlayer(idText(owner->id));
    });
}

} // namespace

Task<> copyEntry(Navigator* navigator, Entry source)
{
    AddressForm dialog(navigator->pane(), Tr::tr("Copy %1").arg(source.address.describe()), Tr::tr("Review…"),
                       source.address);
    auto* connection = new ConnectionBox(*navigator);
    dialog.addRow(Tr::tr("Connection"), connection);
    dialog.addNote(Tr::tr(
        "The copy has the stored value, users and attributes, without any session lock or queued messages. A new user id in the key becomes its user."));
    if (const int answer = co_await ask(&dialog); answer != QDialog::Accepted)
        co_return;
    const Change change =
        changes::copy(source, dialog.address(), {true, retagBetween(source, dialog.address())});
    navigator->goOnIn(connection->connection(), [change](Navigator& target) { target.flow().start(change); });
}

Task<> copyPlayer(Navigator* navigator, UserId user)
{
    FormDialog dialog(navigator->pane(), Tr::tr("Copy everything of user %1").arg(idText(user)),
                      Tr::tr("Review…"));
    auto* connection = new ConnectionBox(*navigator);
    dialog.addRow(Tr::tr("Connection"), connection);
    const QLineEdit* owner =
        dialog.addField(Tr::tr("To user"), {}, Tr::tr("A user name or id, such as your own"));
    dialog.setCheck([owner] { return parseWho(owner->text()).map([](const User&) {}); });
    if (const int answer = co_await ask(&dialog); answer != QDialog::Accepted)
        co_return;
    Session& session = navigator->session();
    navigator->goOnIn(connection->connection(), [from = session.connection(),
                                                 templates = session.players().atHand(), user,
                                                 to = owner->text()](Navigator& target) {
        target.flow().start([=, &target] { return receivePlayer(&target, from, templates, user, to); });
    });
}

Task<> compareEntry(Navigator* navigator, Entry own)
{
    AddressForm form(navigator->pane(), Tr::tr("Compare %1 with").arg(own.address.describe()),
                     Tr::tr("Compare"), own.address);
    form.setCheck({}); // it names an entry that exists, whose name is never refused
    auto* box = new ConnectionBox(*navigator);
    form.addRow(Tr::tr("Connection"), box);
    if (const int answer = co_await ask(&form); answer != QDialog::Accepted)
        co_return;
    const Connection connection = box->connection();
    const ConnectionRef itself{{}, connection.universe};
    const auto client = co_await navigator->environment().openSource(connection, itself);
    Result<Entry> other = client.map([](const auto&) { return Entry(); });
    const Version latest;
    if (client)
        other = co_await (*client)->get(form.address(), latest, Priority::User);
    if (!other) {
        navigator->messages()->post(Tone::Bad, printable(connection.name) + ": " + other.error().message);
        co_return;
    }
    QDialog dialog(navigator->pane());
    dialog.setWindowTitle(Tr::tr("Compare"));
    auto* view = new CompareView;
    view->compare(own.content, other->content);
    const auto side = [](const QString& name, const Connection& where, const Address& address) {
        return row({label(name, Tone::Muted), connectionBadge(where), label(address.describe()), Stretch()});
    };
    dialog.setLayout(column({side(Tr::tr("Before:"), navigator->session().connection(), own.address),
                             side(Tr::tr("After:"), connection, other->address), Grow{view},
                             row({Stretch(), button(Tr::tr("Close"), [&dialog] { dialog.reject(); })})},
                            2 * theme::gap, theme::gap));
    dialog.resize(860, 520);
    co_await ask(&dialog);
}

} // namespace sk
