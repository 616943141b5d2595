#include "app/editing/draft_keeper.h"

#include <QUuid>

namespace sk
{

DraftKeeper::DraftKeeper(Document& document, Drafts& drafts, Clock& clock)
    : m_document(document), m_drafts(drafts), m_id(QUuid::createUuid().toString(QUuid::Id128))
{
    connect(&document, &Document::changed, this, [this, &clock] {
        const bool isLarge = m_document.text().size() >= 500'000;
        if (!m_document.isModified())
            report(flush());
        else if (!m_due && isLarge)
            m_due = clock.after(4s, [this] {
                m_writing = {}; // or the older draft could land last
                m_writing = writeOnWorker();
            });
        else if (!m_due)
            m_due = clock.after(400ms, [this] { report(flush()); });
    });
}

void DraftKeeper::report(const Result<>& stored)
{
    if (!stored)
        emit failed(stored.error());
}

Task<> DraftKeeper::writeOnWorker()
{
    const Alarm ringing = std::move(m_due);
    m_isStored = true;
    const Draft draft = m_document.toDraft(m_id);
    const auto stored = co_await m_drafts.keepOnWorker(draft);
    report(stored);
}

DraftKeeper::~DraftKeeper()
{
    if (m_due || m_writing.isPending())
        flush();
}

void DraftKeeper::takeOver(const Draft& draft)
{
    m_id = draft.id;
    m_document.restore(draft);
    m_isStored = true;
}

Result<> DraftKeeper::flush()
{
    m_due.reset();
    m_writing = {};
    const bool wasStored = std::exchange(m_isStored, m_document.isModified());
    if (m_isStored)
        return m_drafts.keep(m_document.toDraft(m_id));
    return wasStored ? m_drafts.discard(m_id) : Result<>();
}

} // namespace sk
