#pragma once

#include "ui/widgets/controls.h"

namespace sk
{

/// Find and replace, for whichever view is showing. Letter case is ignored.
class FindBar : public QWidget
{
    Q_OBJECT

public:
    /// Returns whether there is a match. `again` keeps the present one if it still fits.
    using Finder = std::function<bool(const QString& wanted, bool backwards, bool again)>;

    explicit FindBar(Finder finder);

    void open();
    void findNext(bool backwards, bool again = false);
    void setCanReplace(bool can) { m_replacing->setVisible(can); }
    void say(const QString& text) { m_status->setText(text); }

signals:
    void replaceOne(const QString& wanted, const QString& replacement);
    void replaceAll(const QString& wanted, const QString& replacement);
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void dismiss();

    Finder m_finder;
    QLineEdit* m_wanted;
    QLabel* m_status;
    QWidget* m_replacing = nullptr;
};

} // namespace sk
