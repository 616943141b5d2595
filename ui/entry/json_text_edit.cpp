#include "ui/entry/json_text_edit.h"

#include "app/json/print.h"
#include "ui/theme/theme.h"

#include <QKeyEvent>
#include <QMimeData>
#include <Qsci/qscicommandset.h>
#include <Qsci/qscilexerjson.h>

namespace sk
{

namespace
{

constexpr int errorIndicator = 8;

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

    applyTheme();
    keepInStep();
}

bool JsonTextEdit::canShow(const QByteArray& text)
{
    return text.size() <= longestLine || text.first(longestLine).contains('\n');
}

long JsonTextEdit::send(unsigned int message, qsizetype first, qsizetype second) const
{
    return SendScintilla(message, static_cast<unsigned long>(first), static_cast<long>(second));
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
