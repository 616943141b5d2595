#pragma once

#include "app/session/session.h"
#include "ui/widgets/message_bar.h"

namespace sk
{

/// How a reviewed change ended, short of an error.
struct Reviewed {
    enum class End { Written, Waiting, WantsForce };

    End end = End::Written;
    Receipt receipt;
    QString note;
};

/// Takes changes from a pane through review to the write path, and reports in that pane's message bar.
class ChangeFlow
{
public:
    /// Whether the pane has a place of its own for the edits that wait.
    enum class Waiting { Reported, ShownByPane };

    ChangeFlow(Session& session, QWidget* pane, MessageBar* messages, Waiting waiting = Waiting::Reported);

    bool isBusy() const { return m_task.isPending(); }
    /// Runs one of the pane's own flows, unless another is running. Its error goes to the message bar.
    void start(const std::function<Task<Result<>>()>& flow);
    void start(const Result<Change>& change);
    void undo(RecordId id);
    void cancel() { m_task = {}; }

    /// Plans, reviews, applies and reports. Cancelling gives Fault::Cancelled.
    Task<Result<>> carryOut(Result<Change> change);
    Task<Result<Reviewed>> review(Plan plan);
    void report(const Reviewed& reviewed);

private:
    Task<> run(std::function<Task<Result<>>()> flow);
    void dropStaleReport();

    Session& m_session;
    QWidget* m_pane;
    MessageBar* m_messages;
    Waiting m_waiting;
    /// The record that the bar speaks of, with the words and the outcome that it had then.
    RecordId m_reported{};
    QString m_report;
    Outcome m_reportedOutcome = Outcome::Applied;
    QObject m_listener;
    Task<> m_task;
};

} // namespace sk
