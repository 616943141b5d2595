// How the text editor and its document are kept in step.

#include "ui/entry/json_text_edit.h"

#include <QAccessible>
#include <QEvent>
#include <QScopedValueRollback>

namespace sk
{

namespace
{

constexpr qsizetype pieceBytes = 500'000;

/// The lexer cannot pause within a line, and takes 30 ms a megabyte.
constexpr qsizetype longestHighlightedLine = 500'000;

/// A piece may end within a line, but not within a character, nor at a line's start: there, Scintilla would
/// pass a hidden line's state on to the last line of the next piece.
qsizetype pieceEnd(const QByteArray& text, qsizetype offset)
{
    while (offset < text.size() &&
           (!startsCharacter(text[offset]) || text[offset - 1] == '\r' || text[offset - 1] == '\n'))
        ++offset;
    return std::min(offset, text.size());
}

} // namespace

void JsonTextEdit::keepInStep()
{
    // After each edit QScintilla would count the characters before it, for screen readers, at 10 ms a megabyte.
    // So it reports edits only before they happen, and catchUp() tells the document and screen readers.
    send(SCI_SETMODEVENTMASK, SC_MOD_BEFOREINSERT | SC_MOD_BEFOREDELETE | SC_MOD_CHANGEFOLD);
    connect(this, &QsciScintillaBase::SCN_MODIFIED, this,
            [this](int offset, int type, const char*, int length) {
                if (m_syncing || !(type & (SC_MOD_BEFOREINSERT | SC_MOD_BEFOREDELETE)))
                    return;
                catchUp();
                m_untold = {offset, length, (type & SC_MOD_BEFOREINSERT) != 0};
                QMetaObject::invokeMethod(this, &JsonTextEdit::catchUp, Qt::QueuedConnection);
            });
    connect(&m_document, &Document::spliced, this, &JsonTextEdit::follow);
    connect(&m_document, &Document::reopened, this, &JsonTextEdit::load);
    m_loading.setSingleShot(true);
    m_loading.callOnTimeout(this, [this] {
        catchUp();
        loadMore(pieceBytes);
    });
    load();
}

bool JsonTextEdit::event(QEvent* event)
{
    if (event->type() == QEvent::KeyPress)
        finishLoading();
    const bool handled = QsciScintilla::event(event);
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::InputMethod)
        catchUp();
    return handled;
}

bool JsonTextEdit::viewportEvent(QEvent* event)
{
    const bool handled = QsciScintilla::viewportEvent(event);
    if (event->isPointerEvent() || event->type() == QEvent::Drop)
        catchUp();
    return handled;
}

void JsonTextEdit::cut()
{
    QsciScintilla::cut();
    catchUp();
}

void JsonTextEdit::paste()
{
    QsciScintilla::paste();
    catchUp();
}

void JsonTextEdit::catchUp()
{
    const auto edit = std::exchange(m_untold, std::nullopt);
    if (!edit)
        return;
    const QByteArray none;
    const QByteArray inserted = edit->inserts ? bytesAt(edit->offset, edit->length) : none;
    const QByteArray removed = edit->inserts ? none : m_document.text().mid(edit->offset, edit->length);
    const QScopedValueRollback guard(m_syncing, true);
    m_document.apply({edit->offset, removed.size(), inserted}, Document::Grouping::Typing);
    announce(edit->offset, removed, inserted);
}

QByteArray JsonTextEdit::bytesAt(qsizetype offset, qsizetype length) const
{
    return bytes(int(offset), int(offset + length)).left(length);
}

void JsonTextEdit::announce(qsizetype offset, const QByteArray& removed, const QByteArray& inserted)
{
    const auto position = int(std::count_if(m_document.text().begin(), m_document.text().begin() + offset,
                                            [](char byte) { return startsCharacter(byte); }));
    if (!removed.isEmpty()) {
        QAccessibleTextRemoveEvent event(this, position, QString::fromUtf8(removed));
        QAccessible::updateAccessibility(&event);
    }
    if (!inserted.isEmpty()) {
        QAccessibleTextInsertEvent event(this, position, QString::fromUtf8(inserted));
        QAccessible::updateAccessibility(&event);
    }
}

/// The first screen shows at once, and the rest follows between events.
void JsonTextEdit::load()
{
    m_untold.reset();
    if (send(SCI_GETLEXER) == SCLEX_NULL) {
        overwrite({0, send(SCI_GETLENGTH), {}}); // or the old text would be highlighted first
        setLexer(lexer());
        applyTheme();
    }
    const QByteArray& text = m_document.text();
    const qsizetype end = pieceEnd(text, pieceBytes);
    m_unloaded = text.size() - end;
    overwrite({0, send(SCI_GETLENGTH), text.first(end)});
    send(SCI_ALLOCATE, text.size() + pieceBytes);
    send(SCI_GOTOPOS, 0);
    loadMore(0);
}

void JsonTextEdit::loadMore(qsizetype bytes)
{
    if (bytes > 0 && m_unloaded > 0) {
        const QByteArray& text = m_document.text();
        const qsizetype from = text.size() - m_unloaded;
        const qsizetype to = pieceEnd(text, from + bytes);
        m_unloaded = text.size() - to;
        put({from, 0, QByteArray::fromRawData(text.constData() + from, to - from)});
    }
    setMarginWidth(0, QString::number(std::max(lines(), 99)) + "00");
    if (m_unloaded > 0)
        m_loading.start(0);
}

void JsonTextEdit::finishLoading()
{
    catchUp();
    if (m_unloaded > 0)
        loadMore(m_unloaded);
}

void JsonTextEdit::follow(const json::Splice& splice)
{
    if (m_syncing)
        return;
    if (m_untold || m_unloaded > 0 || (!isVisible() && splice.length + splice.text.size() > pieceBytes)) {
        load();
        return;
    }
    overwrite(splice);
    if (splice.text.size() < longestLine)
        send(SCI_GOTOPOS, splice.offset + splice.text.size());
}

void JsonTextEdit::overwrite(const json::Splice& splice)
{
    const QByteArray removed = bytesAt(splice.offset, std::min(splice.length, pieceBytes));
    put(splice);
    announce(splice.offset, removed, splice.text.left(pieceBytes));
}

void JsonTextEdit::put(const json::Splice& splice)
{
    const QScopedValueRollback guard(m_syncing, true);
    const bool wasReadOnly = isReadOnly();
    send(SCI_SETREADONLY, 0);
    send(SCI_SETTARGETRANGE, splice.offset, splice.offset + splice.length);
    SendScintilla(SCI_REPLACETARGET, static_cast<uintptr_t>(splice.text.size()), splice.text.constData());
    send(SCI_SETREADONLY, wasReadOnly);
    hideLongLines(splice.offset, splice.offset + splice.text.size());
}

void JsonTextEdit::stopHighlighting()
{
    if (send(SCI_GETLEXER) == SCLEX_NULL)
        return;
    const qsizetype styled = send(SCI_GETENDSTYLED);
    send(SCI_SETLEXER, SCLEX_NULL);
    send(SCI_STARTSTYLING, 0);
    send(SCI_SETSTYLING, styled, 0);
}

void JsonTextEdit::hideLongLines(qsizetype from, qsizetype to)
{
    const std::string_view text = toView(m_document.text());
    for (size_t begin = from == 0 ? 0 : text.rfind('\n', from - 1) + 1; begin <= size_t(to);) {
        const size_t end = std::min(text.find('\n', begin), text.size());
        if (const auto size = qsizetype(end - begin); size > longestLine && begin > 0) {
            const auto line = int(send(SCI_LINEFROMPOSITION, qsizetype(begin)));
            if (size > longestHighlightedLine)
                stopHighlighting();
            send(SCI_HIDELINES, line, line);
            annotate(line - 1, tr("    ⋯ a line of %1 is hidden; the tree shows it").arg(describeSize(size)),
                     STYLE_LINENUMBER);
        }
        begin = end + 1;
    }
}

} // namespace sk
