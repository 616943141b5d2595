#include "ui/review/change_flow.h"

#include "app/editing/changes.h"
#include "app/editing/waiting.h"
#include "ui/review/review_dialog.h"
#include "ui/widgets/dialogs.h"

namespace sk
{

namespace
{

/// Such a conflict is with a fresh read, so trying again would not get past it.
tl::unexpected<Error> beforeReview(const Error& error)
{
    return error.fault == Fault::Conflict ? fail(Fault::Invalid, error.message) : tl::unexpected(error);
}

} // namespace

ChangeFlow::ChangeFlow(Session& session, QWidget* pane, MessageBar* messages, Waiting waiting)
    : m_session(session), m_pane(pane), m_messages(messages), m_waiting(waiting)
{
    QObject::connect(
        &session.journal(), &Journal::changed, &m_listener, [this] { dropStaleReport(); },
        Qt::QueuedConnection);
}

/// The bar must not offer to cancel what has landed, nor to undo what has been undone.
void ChangeFlow::dropStaleReport()
{
    if (m_report.isEmpty() || m_messages->text() != m_report)
        return;
    const auto newest = m_session.journal().list({.olderThan = RecordId(qint64(m_reported) + 1), .limit = 1});
    const Record record = newest.value_or(QList<Record>()).value(0);
    if (record.id != m_reported || record.outcome != m_reportedOutcome || record.undoneBy != RecordId() ||
        record.purged == Purged::Both)
        m_messages->clear();
}

void ChangeFlow::start(const std::function<Task<Result<>>()>& flow)
{
    if (!isBusy())
        m_task = run(flow);
}

void ChangeFlow::start(const Result<Change>& change)
{
    start([this, change] { return carryOut(change); });
}

void ChangeFlow::undo(RecordId id)
{
    // Worked out afresh each time, since what has been done since decides what can be taken back.
    start([this, id] { return carryOut(changes::undo(m_session.journal(), id)); });
}

Task<> ChangeFlow::run(std::function<Task<Result<>>()> flow)
{
    m_messages->clear();
    Result<> done = m_session.writer().checkWritable();
    if (done)
        done = co_await flow();
    if (done)
        co_return;
    // Trying again reads the entry afresh and shows a new review, so it is always safe.
    const Fault fault = done.error().fault;
    QList<Offer> offers;
    if (fault != Fault::Invalid && fault != Fault::ReadOnly && fault != Fault::Erased &&
        fault != Fault::OutcomeUnknown)
        offers.append({fault == Fault::Conflict ? Tr::tr("Review again") : Tr::tr("Retry"),
                       [this, flow] { start(flow); }});
    m_messages->post(done.error(), offers);
}

Task<Result<>> ChangeFlow::carryOut(Result<Change> change)
{
    while (change) {
        const auto plan = co_await m_session.writer().plan(*change);
        if (!plan)
            co_return beforeReview(plan.error());
        const auto reviewed = co_await review(*plan);
        if (!reviewed || reviewed->end != Reviewed::End::WantsForce)
            co_return reviewed.map([this](const Reviewed& ended) { report(ended); });
        change->force = true;
        change->note = reviewed->note;
    }
    co_return beforeReview(change.error());
}

Task<Result<Reviewed>> ChangeFlow::review(Plan plan)
{
    if (plan.changesNothing())
        co_return Reviewed{.receipt = {plan, plan.before}};
    const ContentComparison comparison = co_await compareOnWorker(plan.replaced().content, plan.after);
    ReviewDialog dialog(m_pane, m_session, plan, comparison);
    const int answer = co_await ask(&dialog);
    if (answer == ReviewDialog::Cancel)
        co_return fail(Fault::Cancelled, {});
    plan.change.note = dialog.note();
    if (answer == ReviewDialog::Force)
        co_return Reviewed{.end = Reviewed::End::WantsForce, .note = dialog.note()};

    Result<Plan> chosen = plan;
    if (const auto part = dialog.chosenPart()) {

        const Change partial = changes::partOfRollback(plan, *part);
        chosen = co_await m_session.writer().plan(partial, plan.before);
    }
    if (!chosen)
        co_return fail(chosen);
    if (answer == ReviewDialog::ApplyWhenFree) {
        co_return startWaiting(m_session.journal(), chosen->change, chosen->before, chosen->after,
                               dialog.additions(), true)
            .map([&](RecordId id) {
                m_session.watchWaitingEdit(id);
                return Reviewed{Reviewed::End::Waiting, {*chosen, chosen->before, id}};
            });
    }
    m_messages->post(Tone::Accent, Tr::tr("Sending…"));
    const auto receipt = co_await m_session.writer().applyReviewed(*chosen);
    co_return receipt.map([](const Receipt& written) { return Reviewed{.receipt = written}; });
}

void ChangeFlow::report(const Reviewed& reviewed)
{
    const Receipt& receipt = reviewed.receipt;
    if (!receipt.record) {
        m_messages->post(Tone::Accent, Tr::tr("There is nothing to change."));
        return;
    }
    const RecordId id = *receipt.record;
    const bool waits = reviewed.end == Reviewed::End::Waiting;
    if (waits && m_waiting == Waiting::ShownByPane) {
        m_messages->clear();
        return;
    }
    m_reported = id;
    m_reportedOutcome = waits ? Outcome::Waiting : receipt.outcome;
    const auto noteReport = qScopeGuard([this] { m_report = m_messages->text(); });

    if (waits) {
        const auto cancel = [this, id] {
            if (const auto cancelled = m_session.journal().cancelWaiting(id); !cancelled)
                m_messages->post(cancelled.error());
        };
        m_messages->post(
            Tone::Warning,
            Tr::tr("This will be applied when the player leaves. It waits in Changes, and survives a restart."),
            {{Tr::tr("Cancel it"), cancel}});
        return;
    }
    const QString done =
        Tr::tr("%1: written as change %2.").arg(describe(receipt.plan.change.action), idText(id));
    m_messages->post(Tone::Good, (QStringList{done} + receipt.plan.notices).join(' '),
                     {{Tr::tr("Undo"), [this, id] { undo(id); }}});
}

} // namespace sk
