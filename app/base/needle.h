#pragma once

#include <QString>

#include <string>
#include <string_view>

namespace sk
{

/// Words to look for in UTF-8 text, in any letter case.
class Needle
{
public:
    explicit Needle(const QString& words);

    bool isIn(std::string_view utf8) const;

private:
    QString m_words;
    std::string m_lowerAscii; ///< empty unless the words are ASCII, which is found without decoding the text
};

} // namespace sk
