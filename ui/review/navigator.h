#pragma once

#include "app/session/environment.h"
#include "ui/review/change_flow.h"
#include "ui/widgets/actions.h"

namespace sk
{

/// The keys that a job is offered.
struct ChosenKeys {
    KeyQuery listed;
    QList<Address> keys;
    bool isSearchResult = false;
    JobKind suggested = JobKind::Edit;
};

/// What a feature can ask of the workspace that it is in, so that features need not know one another.
class Navigator
{
public:
    virtual ~Navigator() = default;

    virtual Environment& environment() const = 0;
    virtual Session& session() const = 0;
    virtual QWidget* pane() = 0;
    /// Reports in the bar across the top.
    virtual ChangeFlow& flow() = 0;
    virtual MessageBar* messages() const = 0;

    /// An entry, a store or a leaderboard.
    virtual void open(const Address& address) = 0;
    virtual void openPlayer(const QString& who) = 0;
    virtual void openJob(JobId job) = 0;
    virtual void openSearch(const QString& path) = 0;
    virtual void offerBulkChange(const ChosenKeys& chosen) = 0;
    /// Brings a connection's workspace to the front, opening it if need be, and goes on there.
    virtual void goOnIn(const Connection& connection, const std::function<void(Navigator&)>& next) = 0;

    virtual ChosenKeys chosenKeys() const = 0;
    /// What can be done to these very keys, whichever tab is in front.
    virtual Handlers handlersFor(const ChosenKeys& chosen) = 0;
};

} // namespace sk
