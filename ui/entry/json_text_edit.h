#pragma once

#include "app/editing/document.h"

#include <QTimer>
#include <Qsci/qsciscintilla.h>

namespace sk
{

/// A document as highlighted, foldable text. This is the only user of QScintilla.
class JsonTextEdit : public QsciScintilla
{
    Q_OBJECT

public:
    /// Each key press on a longer line would take seconds, so such a line is hidden.
    static constexpr qsizetype longestLine = 10'000;

    explicit JsonTextEdit(Document& document);

    void cut() override;
    void paste() override;
    bool isLoaded() const { return m_unloaded == 0; }
    void markError(const std::optional<json::ParseError>& error);
    void goTo(qsizetype offset);
    /// Selects the next match, going round. `again` accepts one that starts where the selection does.
    bool findText(const QString& wanted, bool backwards, bool again);
    void replaceMatch(const QString& wanted, const QString& replacement);
    /// The first line cannot be hidden, so a text that starts with a long one cannot be shown at all.
    static bool canShow(const QByteArray& text);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    QByteArray fromMimeData(const QMimeData* source, bool& rectangular) const override;

private:
    struct Edit {
        qsizetype offset = 0;
        qsizetype length = 0;
        bool inserts = false;
    };

    void keepInStep();
    void catchUp();
    /// Tells screen readers of an edit that the document has already.
    void announce(qsizetype offset, const QByteArray& removed, const QByteArray& inserted);
    QByteArray bytesAt(qsizetype offset, qsizetype length) const;
    void load();
    void loadMore(qsizetype bytes);
    void finishLoading();
    void applyTheme();
    void follow(const json::Splice& splice);
    void overwrite(const json::Splice& splice);
    void put(const json::Splice& splice);
    void stopHighlighting();
    void hideLongLines(qsizetype from, qsizetype to);
    long send(unsigned int message, qsizetype first = 0, qsizetype second = 0) const;

    Document& m_document;
    std::optional<Edit> m_untold; ///< made here, and not yet in the document
    qsizetype m_unloaded = 0;     ///< bytes at the document's end that are not here yet
    QTimer m_loading;
    bool m_syncing = false;
};

} // namespace sk
