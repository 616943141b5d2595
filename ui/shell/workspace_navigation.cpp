#include "app/editing/changes.h"
#include "app/editing/history.h"
#include "ui/browser/leaderboard_page.h"
#include "ui/bulk/job_page.h"
#include "ui/finder/search_page.h"
#include "ui/player/copy_dialogs.h"
#include "ui/player/erasure_dialog.h"
#include "ui/player/go_to_dialog.h"
#include "ui/player/player_page.h"
#include "ui/player/templates_dialog.h"
#include "ui/shell/workspace.h"

// The workspace as a Navigator: where each feature's requests lead.
namespace sk
{

void Workspace::open(const Address& address)
{
    if (address.isOrdered()) {
        auto* page = m_entries->showPage<LeaderboardPage>(address.store, *this, m_actions, address.store);
        if (!address.key.isEmpty())
            page->find(address);
    } else if (address.key.isEmpty()) {
        m_stores->pick(address.store);
        m_keys->setFocus();
    } else {
        m_entries->open(address);
    }
}

void Workspace::openPlayer(const QString& who)
{
    m_entries->showPage<PlayerPage>(who.toLower(), *this, m_actions, who)->reload();
}

void Workspace::openJob(JobId job)
{
    m_entries->showPage<JobPage>(idText(job), *this, job);
}

void Workspace::openSearch(const QString& path)
{
    m_entries->showPage<SearchPage>(path, *this, path);
}

const Entry* Workspace::currentEntry() const
{
    return m_entries->current() && m_entries->current()->document().base().exists()
               ? &m_entries->current()->document().base()
               : nullptr;
}

Surroundings Workspace::surroundings() const
{
    return {m_stores->names(), m_keys->place(),
            [this](const QString& start) { return m_keys->loadedKeys(start); }};
}

Handlers Workspace::handlersFor(const ChosenKeys& chosen)
{
    const bool isOne = chosen.keys.size() == 1;
    const Address key = chosen.keys.value(0);
    const auto owner = isOne ? m_session->players().userAt(key) : std::nullopt;
    const bool writable = m_session->writer().checkWritable().has_value();
    const auto when = [](bool isPossible) { return [isPossible] { return isPossible; }; };

    // Several keys make a job, with its plan.
    const auto changing = [=, this](JobKind kind, const std::function<Task<Result<>>()>& one) {
        ChosenKeys many = chosen;
        many.suggested = kind;
        const auto run = [=, this] {
            if (isOne)
                m_flow.start(one);
            else
                offerBulkChange(many);
        };
        return Handler{run, when(writable && !chosen.keys.isEmpty())};
    };

    const Address place{chosen.listed.store, chosen.listed.scope.value_or(defaultScope)};
    return {
        {Command::Delete,
         changing(JobKind::Delete, [=, this] { return m_flow.carryOut(changes::remove(key)); })},
        {Command::Undelete, changing(JobKind::Undelete, [=, this] { return undelete(key); })},
        {Command::CopyEntry, {[=, this] { m_tasks.add(copy(key)); }, when(isOne)}},
        {Command::ShowPlayer, {[=, this] { openPlayer(idText(*owner)); }, when(owner.has_value())}},
        {Command::NewEntry, {[=, this] { m_tasks.add(m_entries->createEntry(place)); }, when(writable)}},
        {Command::BulkChange, {[=, this] { offerBulkChange(chosen); }}},
        {Command::Export, {[=, this] { m_jobs.offerExport(chosen); }}},
        {Command::Refresh, {[this] { refresh(); }}},
    };
}

Task<Result<>> Workspace::undelete(Address address)
{
    const History history(m_session->writer(), address);
    const auto last = co_await history.lastBeforeDeletion();
    const auto change = last.map(changes::undelete);
    co_return co_await m_flow.carryOut(change);
}

Task<> Workspace::copy(Address address)
{
    const Version latest;
    const auto entry = co_await m_session->client().get(address, latest, Priority::User);
    if (entry)
        co_await copyEntry(this, *entry);
    else
        m_messages->post(entry.error());
}

void Workspace::addNavigationHandlers()
{
    using Shelf = Bookmarks::Shelf;
    Bookmarks& bookmarks = m_session->bookmarks();
    const auto hasEntry = [this] { return currentEntry() != nullptr; };
    const auto owner = [this] {
        return m_entries->current() ? m_session->players().userAt(m_entries->current()->address())
                                    : std::nullopt;
    };
    const auto isPinned = [this, &bookmarks] {
        return currentEntry() && bookmarks.on(Shelf::Pinned).contains(currentEntry()->address);
    };
    const auto togglePin = [=, this, &bookmarks] {
        const Address& address = currentEntry()->address;
        if (const auto done =
                isPinned() ? bookmarks.remove(Shelf::Pinned, address) : bookmarks.add(Shelf::Pinned, address);
            !done)
            m_messages->post(done.error());
    };
    m_handlers.insert({
        {Command::GoTo, {[this] { m_tasks.add(goToAnything(this, &m_actions, surroundings())); }}},
        {Command::Pin, {togglePin, hasEntry, isPinned}},
        {Command::ShowPlayer,
         {[=, this] { openPlayer(idText(*owner())); }, [=] { return owner().has_value(); }}},
        {Command::CopyEntry, {[this] { m_tasks.add(copyEntry(this, *currentEntry())); }, hasEntry}},
        {Command::CompareEntry, {[this] { m_tasks.add(compareEntry(this, *currentEntry())); }, hasEntry}},
        {Command::EditTemplates, {[this] { m_tasks.add(editTemplates(this, &m_session->players())); }}},
        {Command::ErasePlayers, {[this] { offerErasure(*this, {}); }}},
    });
}

} // namespace sk
