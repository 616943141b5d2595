#include "ui/entry/json_text_edit.h"

#include "app/json/print.h"
#include "ui/theme/theme.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QMimeData>
#include <QScopedValueRollback>
#include <Qsci/qscicommandset.h>
#include <Qsci/qscilexerjson.h>

namespace sk
{

namespace
{

constexpr int errorIndicator = 8;
constexpr qsizetype pieceBytes = 500'000;

qsizetype lineEndAfter(const QByteArray& text, qsizetype offset)
{
    const qsizetype end = text.indexOf('\n', offset);
    return end < 0 ? text.size() : end;
}

} // namespace

JsonTextEdit::JsonTextEdit(Document& document) : m_document(document)
{
    setAccessibleName(tr("Value as text"));
    setFrameShape(NoFrame);
    setUtf8(true);
    setEolMode(EolUnix);
    setIndentationsUseTabs(false);
    setTabWidth(2);
    setAutoIndent(true);
    setBraceMatching(StrictBraceMatch);
    setCaretLineVisible(true);
    setExtraAscent(1);
    setExtraDescent(1);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    setLexer(new QsciLexerJSON(this));
    setFolding(PlainFoldStyle);
    send(SCI_MARKERDEFINE, SC_MARKNUM_FOLDER, SC_MARK_ARROW);
    send(SCI_MARKERDEFINE, SC_MARKNUM_FOLDEROPEN, SC_MARK_ARROWDOWN);
    setMarginLineNumbers(0, true);
    setMarginWidth(1, 0);
    setAnnotationDisplay(AnnotationStandard);
    indicatorDefine(SquiggleIndicator, errorIndicator);
    setContextMenuPolicy(Qt::CustomContextMenu);

    // The document has the one undo history, and the window's shortcuts must get through.
    send(SCI_SETUNDOCOLLECTION, 0);
    for (QsciCommand* command : standardCommands()->commands()) {
        const int key = command->key() & ~Qt::KeyboardModifierMask;
        const bool isLetter = key >= Qt::Key_A && key <= Qt::Key_Z;
        if ((isLetter && !QByteArrayView("ACVX").contains(char(key))) ||
            command->command() == QsciCommand::Undo) {
            command->setKey(0);
            command->setAlternateKey(0);
        }
    }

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
    connect(&document, &Document::spliced, this, &JsonTextEdit::follow);
    connect(&document, &Document::reopened, this, &JsonTextEdit::load);
    m_loading.setSingleShot(true);
    m_loading.callOnTimeout(this, [this] {
        catchUp();
        loadMore(pieceBytes);
    });
    applyTheme();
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
                                            [](char byte) { return (uchar(byte) & 0xC0) != 0x80; }));
    if (!removed.isEmpty()) {
        QAccessibleTextRemoveEvent event(this, position, QString::fromUtf8(removed));
        QAccessible::updateAccessibility(&event);
    }
    if (!inserted.isEmpty()) {
        QAccessibleTextInsertEvent event(this, position, QString::fromUtf8(inserted));
        QAccessible::updateAccessibility(&event);
    }
}

bool JsonTextEdit::canShow(const QByteArray& text)
{
    return text.size() <= longestLine || text.first(longestLine).contains('\n');
}

long JsonTextEdit::send(unsigned int message, qsizetype first, qsizetype second) const
{
    return SendScintilla(message, static_cast<unsigned long>(first), static_cast<long>(second));
}

/// The first screen shows at once, and the rest follows between events.
void JsonTextEdit::load()
{
    m_untold.reset();
    const QByteArray& text = m_document.text();
    const qsizetype end = lineEndAfter(text, pieceBytes);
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
        const qsizetype to = lineEndAfter(text, from + bytes);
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

void JsonTextEdit::hideLongLines(qsizetype from, qsizetype to)
{
    const std::string_view text = toView(m_document.text());
    for (size_t begin = from == 0 ? 0 : text.rfind('\n', from - 1) + 1; begin <= size_t(to);) {
        const size_t end = std::min(text.find('\n', begin), text.size());
        if (const auto size = qsizetype(end - begin); size > longestLine && begin > 0) {
            const auto line = int(send(SCI_LINEFROMPOSITION, qsizetype(begin)));
            send(SCI_HIDELINES, line, line);
            annotate(line - 1, tr("    ⋯ a line of %1 is hidden; the tree shows it").arg(describeSize(size)),
                     STYLE_LINENUMBER);
        }
        begin = end + 1;
    }
}

void JsonTextEdit::markError(const std::optional<json::ParseError>& error)
{
    if (error)
        finishLoading();
    const qsizetype length = send(SCI_GETLENGTH);
    send(SCI_SETINDICATORCURRENT, errorIndicator);
    send(SCI_INDICATORCLEARRANGE, 0, length);
    if (error && length > 0)
        send(SCI_INDICATORFILLRANGE, std::min(error->offset, length - 1),
             std::clamp<qsizetype>(length - error->offset, 1, 2));
}

void JsonTextEdit::goTo(qsizetype offset)
{
    finishLoading();
    send(SCI_ENSUREVISIBLE, send(SCI_LINEFROMPOSITION, offset));
    send(SCI_GOTOPOS, offset);
}

bool JsonTextEdit::findText(const QString& wanted, bool backwards, bool again)
{
    finishLoading();
    const QByteArray bytes = wanted.toUtf8();
    const qsizetype length = send(SCI_GETLENGTH);
    const qsizetype start = send(backwards || again ? SCI_GETSELECTIONSTART : SCI_GETSELECTIONEND);
    for (const qsizetype from : {start, backwards ? length : 0}) {
        send(SCI_SETTARGETRANGE, from, backwards ? 0 : length);
        const qsizetype found =
            SendScintilla(SCI_SEARCHINTARGET, static_cast<uintptr_t>(bytes.size()), bytes.constData());
        if (found >= 0) {
            const qsizetype end = send(SCI_GETTARGETEND);
            goTo(found);
            send(SCI_SETSEL, found, end);
            return true;
        }
    }
    return false;
}

void JsonTextEdit::replaceMatch(const QString& wanted, const QString& replacement)
{
    const qsizetype start = send(SCI_GETSELECTIONSTART);
    if (!wanted.isEmpty() && selectedText().compare(wanted, Qt::CaseInsensitive) == 0)
        m_document.apply({start, send(SCI_GETSELECTIONEND) - start, replacement.toUtf8()});
    findText(wanted, false, false);
}

/// A minified value is indented as it is pasted, or it would be one unworkable line.
QByteArray JsonTextEdit::fromMimeData(const QMimeData* source, bool& rectangular) const
{
    const QByteArray pasted = QsciScintilla::fromMimeData(source, rectangular);
    const json::Value value = canShow(pasted) ? json::Value() : json::read(pasted);
    return value ? json::pretty(value) : pasted;
}

void JsonTextEdit::keyPressEvent(QKeyEvent* event)
{
    // Tab indents, so Shift+Tab is the keyboard's way out.
    if (event->key() == Qt::Key_Backtab && !hasSelectedText())
        QWidget::focusNextPrevChild(false); // NOLINT(bugprone-parent-virtual-call): QScintilla refuses
    else
        QsciScintilla::keyPressEvent(event);
}

void JsonTextEdit::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && lexer())
        applyTheme();
}

void JsonTextEdit::applyTheme()
{
    const theme::Colours& colours = theme::colours();
    QsciLexer* json = lexer();
    json->setDefaultPaper(colours.surface);
    json->setDefaultFont(theme::monospace());
    json->setFont(theme::monospace());
    json->setPaper(colours.surface);
    json->setEolFill(false);
    json->setColor(colours.text);
    for (const int style :
         {QsciLexerJSON::String, QsciLexerJSON::EscapeSequence, QsciLexerJSON::IRI, QsciLexerJSON::IRICompact})
        json->setColor(colours.string, style);
    json->setColor(colours.number, QsciLexerJSON::Number);
    json->setColor(colours.keyword, QsciLexerJSON::Keyword);
    json->setColor(colours.muted, QsciLexerJSON::Operator);
    json->setColor(colours.bad, QsciLexerJSON::Error);
    json->setColor(colours.bad, QsciLexerJSON::UnclosedString);
    setMarginsFont(theme::monospace());
    setMarginsBackgroundColor(colours.surface);
    setMarginsForegroundColor(colours.muted);
    setFoldMarginColors(colours.surface, colours.surface);
    for (const int marker : {SC_MARKNUM_FOLDER, SC_MARKNUM_FOLDEROPEN}) {
        SendScintilla(SCI_MARKERSETFORE, marker, colours.surface);
        SendScintilla(SCI_MARKERSETBACK, marker, colours.faint);
    }
    setCaretForegroundColor(colours.text);
    setCaretLineBackgroundColor(colours.window);
    setSelectionBackgroundColor(colours.selection);
    resetSelectionForegroundColor();
    setMatchedBraceBackgroundColor(colours.selection);
    setMatchedBraceForegroundColor(colours.text);
    setUnmatchedBraceBackgroundColor(colours.surface);
    setUnmatchedBraceForegroundColor(colours.bad);
    setIndicatorForegroundColor(colours.bad, errorIndicator);
}

} // namespace sk
