#include "ui/traffic/reference_dialogs.h"

#include "app/base/tr.h"
#include "app/core/error_codes.h"
#include "ui/widgets/controls.h"

#include <QDialog>
#include <QSpinBox>
#include <QTextBrowser>

namespace sk
{

namespace
{

QDialog* referenceDialog(QWidget* parent, const QString& title, QLayout* controls, QTextBrowser* page)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    page->setAccessibleName(title);
    page->setFrameShape(QFrame::NoFrame);
    page->document()->setDocumentMargin(2 * theme::gap);
    dialog->setLayout(column({controls, Grow{page}}));
    dialog->resize(720, 640);
    return dialog;
}

QString tag(const QString& name, const QString& text)
{
    return QString("<%1>%2</%3>").arg(name, text.toHtmlEscaped(), name.section(' ', 0, 0));
}

QString quiet(const QString& name, const QString& text)
{
    return tag(name + " style='color:" + theme::colours().muted.name() + "'", text);
}

QString codesPage(const QString& search)
{
    QList<ErrorCode> codes = explain(search);
    if (codes.isEmpty()) {
        codes = errorCodes();
        codes.removeIf([&](const ErrorCode& code) {
            return !(code.title() + code.meaning).contains(search.trimmed(), Qt::CaseInsensitive);
        });
    }
    QString page;
    for (const ErrorCode& code : std::as_const(codes))
        page += "<p>" + tag("b", code.title()) + ' ' + quiet("span", code.where()) + "<br>" +
                tag("span", code.meaning) + "<br>" + quiet("span", code.advice) + "</p>";
    return codes.isEmpty() ? quiet("p", Tr::tr("That names no error code that Storekeeper knows.")) : page;
}

QString limitsPage(const GameSize& game, const BudgetSettings& budget)
{
    QString page;
    for (const LimitsTable& table : workOutLimits(game, budget)) {
        page += tag("h4", table.title) + "<table cellpadding=2><tr>";
        for (const QString& name : table.header)
            page += quiet("td width=160", name);
        for (const QStringList& cells : table.rows) {
            page += "</tr><tr>";
            for (const QString& cell : cells)
                page += tag("td", cell);
        }
        page += "</tr></table>";
    }
    return page;
}

} // namespace

QDialog* errorReference(QWidget* parent)
{
    QLineEdit* search = searchField(Tr::tr("A code, a name, or a line pasted from a log"));
    auto* page = new QTextBrowser;
    page->setHtml(codesPage({}));
    QObject::connect(search, &QLineEdit::textChanged, page,
                     [page](const QString& text) { page->setHtml(codesPage(text)); });
    return referenceDialog(parent, Tr::tr("Error reference"), row({Grow{search}}, theme::gap), page);
}

QDialog* limitsCalculator(QWidget* parent, qint64 players, const BudgetSettings& budget)
{
    QSpinBox* online = numberField(Tr::tr("Players online"), 0, BudgetSettings::maxPlayers, int(players));
    QSpinBox* perServer =
        numberField(Tr::tr("On one server"), 0, 1'000, int(std::min(players, GameSize::usualServer)));
    QSpinBox* lifetime = numberField(Tr::tr("Lifetime users"), 0, 2'000'000'000, 0);
    auto* page = new QTextBrowser;
    const auto workOut = [=] {
        page->setHtml(limitsPage({online->value(), perServer->value(), lifetime->value()}, budget));
    };
    QBoxLayout* controls = row({}, theme::gap);
    for (QSpinBox* field : {online, perServer, lifetime}) {
        controls->addWidget(label(field->accessibleName()));
        controls->addWidget(field, 1);
        QObject::connect(field, &QSpinBox::valueChanged, page, workOut);
    }
    workOut();
    return referenceDialog(parent, Tr::tr("Limits calculator"), controls, page);
}

} // namespace sk
