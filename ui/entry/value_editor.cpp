#include "ui/entry/value_editor.h"

#include "app/core/limits.h"
#include "app/json/print.h"
#include "ui/entry/json_text_edit.h"
#include "ui/widgets/item_views.h"

#include <QMenu>

namespace sk
{

namespace
{

/// Up to this size, validating takes less than a key press. Above it, it waits for a pause in the typing.
constexpr qsizetype instantValidationBytes = 200'000;

} // namespace

ValueEditor::ValueEditor(Document& document, Actions& actions, bool editable)
    : m_document(document), m_actions(actions), m_editable(editable),
      m_find(new FindBar([this](const QString& wanted, bool backwards, bool again) {
          return m_view == View::Tree ? m_tree->findText(wanted, backwards, again)
                                      : m_text->findText(wanted, backwards, again);
      })),
      m_tree(new JsonTreeView(document, actions, editable)), m_views(new QStackedWidget),
      m_treeState(new Placeholder(m_tree->viewport())), m_refusal(new MessageBar), m_verdict(paragraph()),
      m_size(label({}, Tone::Muted)), m_gauge(new QProgressBar)
{
    m_views->addWidget(m_tree);
    m_gauge->setRange(0, limits::valueBytes);
    m_gauge->setTextVisible(false);
    m_gauge->setFixedWidth(64);
    m_gauge->setAccessibleName(tr("Size against Roblox's limit"));
    QPushButton* save = primaryButton(tr("Save…"), [&actions] { actions[Command::Save]->trigger(); });
    save->setEnabled(actions[Command::Save]->isEnabled());
    connect(actions[Command::Save], &QAction::enabledChanged, save, &QWidget::setEnabled);
    QWidget* footer = strip({Grow{m_verdict}, m_size, m_gauge, save}, Rule::Above);
    footer->layout()->setSpacing(theme::gap);
    setLayout(column({m_find, Grow{m_views}, m_refusal, footer}));

    m_handlers = {
        {Command::Find, {[this] { m_find->open(); }}},
        {Command::FindNext, {[this] { m_find->findNext(false); }}},
        {Command::FindPrevious, {[this] { m_find->findNext(true); }}},
        {Command::Undo, {[this] { m_document.undo(); }, [this] { return m_document.canUndo(); }}},
        {Command::Redo, {[this] { m_document.redo(); }, [this] { return m_document.canRedo(); }}},
        {Command::Format,
         {[this] { m_tasks.add(format()); }, [this] { return m_editable && m_view == View::Text; }}},
    };
    m_validation.setSingleShot(true);
    m_validation.callOnTimeout(this, [this] { m_tasks.add(validateOnWorker()); });
    connect(&document, &Document::changed, this, [this] {
        m_refusal->clear();
        if (m_view == View::Tree || m_document.text().size() < instantValidationBytes)
            validate();
        else
            m_validation.start(300ms);
    });
    connect(&m_tree->tree(), &JsonTreeModel::refused, this,
            [this](const QString& why) { m_refusal->post(Tone::Bad, why); });
    connect(m_find, &FindBar::closed, this, [this] { setFocus(); });
    connect(m_find, &FindBar::replaceOne, this, [this](const QString& wanted, const QString& replacement) {
        m_text->replaceMatch(wanted, replacement);
    });
    connect(m_find, &FindBar::replaceAll, this, &ValueEditor::replaceEverywhere);
    setView(View::Tree);
}

void ValueEditor::setView(View view)
{
    commitOpenEditors(*this);
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    m_view = view;
    if (view == View::Text && !m_text)
        createTextView();
    m_tree->tree().setLive(view == View::Tree);
    m_views->setCurrentIndex(int(view));
    m_find->setCanReplace(m_editable && view == View::Text);
    setFocusProxy(view == View::Tree ? static_cast<QWidget*>(m_tree) : m_text);
    if (hadFocus)
        setFocus();
    validate();
    emit viewChanged();
}

void ValueEditor::createTextView()
{
    m_text = new JsonTextEdit(m_document);
    m_text->setReadOnly(!m_editable);
    QWidget* page = wrap(column({Grow{m_text}}));
    fillWithSurface(page);
    m_textState = new Placeholder(page);
    m_views->addWidget(page);
    connect(m_text, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        QMenu* menu =
            m_actions.menu(this, {Command::Undo, Command::Redo, {}, Command::Find, Command::Format, {}});
        menu->addAction(tr("Cu&t"), m_text, &QsciScintilla::cut);
        menu->addAction(tr("&Copy"), m_text, &QsciScintilla::copy);
        menu->addAction(tr("&Paste"), m_text, &QsciScintilla::paste);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->popup(m_text->mapToGlobal(at));
    });
}

const Handler* ValueEditor::handler(Command command) const
{
    const Handler* own = handlerIn(m_handlers, command);
    return own || m_view != View::Tree ? own : handlerIn(m_tree->handlers(), command);
}

void ValueEditor::showError()
{
    if (m_document.parsed())
        return;
    setView(View::Text);
    m_text->goTo(m_document.parsed().error().offset);
    setFocus();
}

void ValueEditor::replaceEverywhere(const QString& wanted, const QString& replacement)
{
    QString text = QString::fromUtf8(m_document.text());
    const qsizetype count = wanted.isEmpty() ? 0 : text.count(wanted, Qt::CaseInsensitive);
    if (count > 0)
        m_document.replaceText(text.replace(wanted, replacement, Qt::CaseInsensitive).toUtf8());
    m_find->say(tr("%1 replaced").arg(describeCount(count)));
}

Task<> ValueEditor::format()
{
    const qint64 began = m_document.generation();
    co_await m_document.format();
    if (m_document.generation() == began)
        showError();
}

Task<> ValueEditor::validateOnWorker()
{
    const qint64 began = m_document.generation();
    co_await m_document.parseOnWorker();
    if (m_document.generation() == began)
        validate();
}

void ValueEditor::validate()
{
    const json::Parsed& parsed = m_document.parsed();
    const Result<Content> content = m_document.content();
    m_verdict->setText(content ? tr("Valid") : content.error().message);
    setTone(m_verdict, content ? Tone::Good : Tone::Bad);
    if (parsed) {
        const qsizetype size = json::compactSize(*parsed);
        m_size->setText(tr("%1 of %2").arg(describeSize(size), describeSize(limits::valueBytes)));
        m_gauge->setValue(int(std::min<qint64>(size, limits::valueBytes)));
        m_treeState->hide();
    } else {
        m_treeState->say(tr("The text is not valid"), parsed.error().describe(),
                         {{tr("Go there"), [this] { showError(); }}});
    }
    if (!m_text)
        return;
    m_text->markError(parsed ? std::nullopt : std::optional(parsed.error()));
    const bool fits = !parsed || JsonTextEdit::canShow(m_document.text()) || m_text->hasFocus();
    m_text->setVisible(fits);
    if (fits)
        m_textState->hide();
    else
        m_textState->say(tr("This value is one very long line"),
                         tr("Use the tree, or save the value to a file and load it back."));
}

} // namespace sk
