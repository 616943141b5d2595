#pragma once

#include "app/editing/document.h"

namespace sk
{

/// Keeps a document's unsaved edits on disk, a moment behind the typing.
class DraftKeeper : public QObject
{
    Q_OBJECT

public:
    DraftKeeper(Document& document, Drafts& drafts, Clock& clock);
    ~DraftKeeper() override;

    void takeOver(const Draft& draft);
    Result<> flush();

signals:
    void failed(const sk::Error& error);

private:
    void report(const Result<>& stored);
    Task<> writeOnWorker();

    Document& m_document;
    Drafts& m_drafts;
    QString m_id;
    bool m_isStored = false;
    Alarm m_due;
    Task<> m_writing;
};

} // namespace sk
