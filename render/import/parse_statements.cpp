#include "base/tr.h"
#include "import/gl_names.h"
#include "import/limits.h"
#include "import/parser.h"

#include <QScopedValueRollback>

namespace frisket::importer {

namespace {

using Kind = Stmt::Kind;

/// Python's `a, b = 1, 2` is one assignment, not three expressions.
void joinTuples(std::vector<Expr>& values)
{
    const auto sign = std::ranges::find(values, Expr::Kind::Assign, &Expr::kind);
    if (sign == values.end())
        return;
    Expr whole = *sign;
    if (sign != values.begin()) {
        whole.parts[0] = {Expr::Kind::List, "(", {values.begin(), sign}};
        whole.parts[0].parts.push_back(sign->parts[0]);
    }
    if (sign + 1 != values.end()) {
        whole.parts[1] = {Expr::Kind::List, "(", {sign, values.end()}};
        whole.parts[1].parts.front() = sign->parts[1];
    }
    values = {whole};
}

bool isHelperCall(const Expr& expression)
{
    return expression.kind == Expr::Kind::Call && !looksLikeGl(expression.parts.front().text);
}

std::optional<QString> className(const Tokens& tokens, std::size_t first, std::size_t end)
{
    for (std::size_t i = first; i + 1 < end; ++i) {
        if (tokens[i].is(u"class") || tokens[i].is(u"struct"))
            return tokens[i + 1].text;
    }
    return std::nullopt;
}

} // namespace

Parser::Parser(const Tokens& tokens, Dialect dialect, Report& report)
    : m_tokens(tokens), m_report(report), m_syntax{dialect, {}, {}}, m_closing(tokens.size())
{
    for (const auto& [opening, closing] : {std::pair{u"(", u")"}, {u"[", u"]"}, {u"{", u"}"}}) {
        std::vector<std::size_t> open;
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            if (tokens[i].is(opening)) {
                open.push_back(i);
            } else if (tokens[i].is(closing) && !open.empty()) {
                m_closing[open.back()] = i;
                open.pop_back();
            }
        }
    }
}

Syntax Parser::run()
{
    while (peek().kind != Token::Kind::End)
        addStatement(m_syntax.top.body);
    return std::move(m_syntax);
}

void Parser::addStatement(std::vector<Stmt>& body)
{
    const std::size_t start = m_at;
    const std::size_t functions = m_syntax.functions.size();
    // A web page's line numbers.
    if (peek().startsLine && peek().kind == Token::Kind::Number && !peek(1).is(u",") &&
        !peek(1).touchesLast) {
        take();
        return;
    }
    try {
        body.push_back(statement());
    } catch (const Mismatch&) {
        m_syntax.functions.resize(functions);
        passOver(start);
    }
}

void Parser::passOver(std::size_t start)
{
    // It stops at a brace that belongs to the code round it.
    bool callsGl = false;
    int braces = 0;
    m_at = start;
    const auto atStop = [&] {
        return peek().startsLine || peek().kind == Token::Kind::End ||
               (braces <= 0 && at(m_at - 1).is(u";") && m_statementDepth > 0) ||
               (braces <= 0 && peek().is(u"}")) ||
               (peek().is(u"{") && at(after(m_at) - 1).line > peek().line);
    };
    do {
        braces += peek().is(u"{") ? 1 : peek().is(u"}") ? -1 : 0;
        callsGl = callsGl ||
                  (peek(1).is(u"(") && !peek(2).is(u")") &&
                   (looksLikeGl(peek().text) || isGlu(peek().text)) && !isAmbiguous(peek().text));
        ++m_at;
    } while (!atStop());
    const bool isCode = at(m_at - 1).is(u";") || (peek().is(u"{") && !peek().startsLine);
    if (callsGl)
        m_report.notUnderstood(from(start),
                               Tr::tr("This has a GL call, but can't be read as a statement."));
    else if (isCode && m_statementDepth > 0)
        m_report.mark(from(start), LineStatus::NotUnderstood);
}

Stmt Parser::statement()
{
    const QScopedValueRollback nested(m_statementDepth,
                                      m_statementDepth + (peek().is(u"{") ? 0 : 1));
    const QScopedValueRollback outside(m_brackets, 0);
    Depth depth(m_depth);
    if (++m_depth > most::nesting)
        giveUp(peek().line,
               Tr::tr("the code nests deeper than the limit of %1").arg(most::nesting));
    const Token& first = peek();
    const bool python = m_syntax.dialect == Dialect::Python;
    const auto among = [&](const char* words) {
        return first.kind == Token::Kind::Name && QString(words).split(' ').contains(first.text);
    };
    if (accept(u";"))
        return {};
    if (first.is(u"{"))
        return block();
    if (first.is(u"if"))
        return conditional();
    if (among("for foreach Q_FOREACH"))
        return forLoop();
    if (among("while do switch"))
        return whileLoop();
    if (among("return break continue throw raise case default"))
        return jump();
    if (first.is(u"enum") || (first.is(u"typedef") && peek(1).is(u"enum")))
        return enumeration();
    if (among("public private protected signals") && peek(1).is(u":")) {
        m_at += 2;
        return {};
    }
    if (definition())
        return {};
    if (among("class struct namespace try catch finally except with") ||
        (first.is(u"extern") && peek(1).kind == Token::Kind::Text) ||
        (among("public export final typedef") &&
         (peek(1).is(u"class") || peek(2).is(u"class") || peek(1).is(u"struct")))) {
        std::size_t end = m_at + 1;
        while (end < m_at + 60 && !at(end).is(python ? u":" : u"{") && !at(end).is(u";") &&
               !at(end).is(u"=") && !at(end).startsLine)
            ++end;
        if (at(end).is(python ? u":" : u"{")) {
            const QScopedValueRollback owner(m_class,
                                             className(m_tokens, m_at, end).value_or(m_class));
            m_at = end;
            Stmt inside = python ? suite(first) : block(Kind::Group);
            if (!python && among("class struct typedef"))
                skipDeclarators();
            return among("catch except") ? Stmt() : std::move(inside);
        }
    }
    const bool followsCode =
        m_at > 0 && at(m_at - 1).is(u";") && first.line <= at(m_at - 1).line + 1;
    Stmt result = simple();
    const bool terminated = terminate();
    // A helper's call in the midst of code has only lost its semicolon.
    result.terminated = terminated || (followsCode && result.kind == Kind::Evaluate &&
                                       isHelperCall(result.values.front()));
    // Two words in a row are prose, unless they end as a declaration does.
    if (result.kind == Kind::Group && !terminated &&
        result.body.front().values.front().kind == Expr::Kind::Nothing)
        throw Mismatch();
    return result;
}

bool Parser::terminate()
{
    if (accept(u";"))
        return true;
    if (!peek().startsLine && !peek().is(u"}") && peek().kind != Token::Kind::End)
        throw Mismatch();
    return false;
}

Stmt Parser::block(Kind kind)
{
    const QScopedValueRollback nested(m_statementDepth, m_statementDepth + 1);
    Stmt result{kind, {peek().line, peek().line}};
    expect(u"{");
    while (peek().kind != Token::Kind::End && !accept(u"}"))
        addStatement(result.body);
    return result;
}

Stmt Parser::suite(const Token& head)
{
    if (!accept(u":"))
        return statement();
    Stmt result{Kind::Group, {head.line, head.line}};
    while (peek().kind != Token::Kind::End && (!peek().startsLine || peek().indent > head.indent))
        addStatement(result.body);
    return result;
}

Stmt Parser::conditional()
{
    // A ladder of else-ifs nests in the tree, so it counts as nesting.
    const Token& head = take();
    Stmt result{Kind::If, {head.line, head.line}};
    const bool bracketed = peek().is(u"(") && m_syntax.dialect != Dialect::Python;
    result.values.push_back(bracketed ? primary() : expression());
    if (!bracketed && !peek().is(u":"))
        throw Mismatch();
    result.body.push_back(suite(head));
    if (!bracketed && peek().indent != head.indent)
        return result;
    Depth depth(m_depth);
    depth.deepen();
    if (peek().is(u"elif"))
        result.body.push_back(conditional());
    else if (peek().is(u"else"))
        result.body.push_back(suite(take()));
    return result;
}

Stmt Parser::forLoop()
{
    const Token& head = take();
    Stmt loop{Kind::Loop, {head.line, head.line}};
    const bool bracketed = accept(u"(");
    std::size_t word = m_at;
    while (word < m_at + 8 &&
           (at(word).kind == Token::Kind::Name || at(word).is(u"&") || at(word).is(u"*") ||
            at(word).is(u"::") || (!bracketed && at(word).is(u","))) &&
           !at(word).is(u"in") && !at(word).is(u"of"))
        ++word;
    if (word > m_at &&
        (at(word).is(u"in") || at(word).is(u"of") || at(word).is(head.is(u"for") ? u":" : u","))) {
        loop.kind = Kind::Each;
        Expr names{Expr::Kind::List};
        for (std::size_t i = bracketed ? word - 1 : m_at; i < word; i += 2)
            names.parts.push_back({Expr::Kind::Name, at(i).text});
        m_at = word + 1;
        loop.values.push_back(expression());
        loop.values.push_back(names.parts.size() == 1 ? names.parts.front() : names);
        if (bracketed ? !accept(u")") : !peek().is(u":"))
            throw Mismatch();
        loop.body.push_back(suite(head));
        return loop;
    }
    if (!bracketed)
        throw Mismatch();
    Stmt whole{Kind::Block, loop.lines};
    if (!peek().is(u";"))
        whole.body.push_back(simple());
    expect(u";");
    loop.values.push_back(peek().is(u";") ? Expr{.kind = Expr::Kind::Number, .number = 1}
                                          : expression());
    expect(u";");
    loop.values.push_back({Expr::Kind::List, "(", listUpTo(u")")});
    loop.body.push_back(statement());
    whole.body.push_back(std::move(loop));
    return whole;
}

Stmt Parser::whileLoop()
{
    const Token& head = take();
    Stmt result{head.is(u"switch") ? Kind::Switch : Kind::Loop, {head.line, head.line}};
    if (head.is(u"do")) {
        result.terminated = true;
        result.body.push_back(block());
        expect(u"while");
        result.values.push_back(primary());
        accept(u";");
        return result;
    }
    const bool bracketed = peek().is(u"(") && m_syntax.dialect != Dialect::Python;
    result.values.push_back(bracketed ? primary() : expression());
    if (!bracketed && !peek().is(u":"))
        throw Mismatch();
    result.body.push_back(suite(head));
    return result;
}

Stmt Parser::jump()
{
    const std::size_t start = m_at;
    const Token& word = take();
    const bool label = word.is(u"case") || word.is(u"default");
    Stmt result{label                  ? Kind::Case
                : word.is(u"break")    ? Kind::Break
                : word.is(u"continue") ? Kind::Continue
                                       : Kind::Return};
    if (!peek().startsLine && !peek().is(u";") && !peek().is(u":") && !peek().is(u"}"))
        result.values.push_back(expression());
    if (label)
        expect(u":");
    else if (!terminate() && m_statementDepth <= 1)
        throw Mismatch();
    result.lines = from(start);
    return result;
}

Stmt Parser::enumeration()
{
    while (!accept(u"{")) {
        if (take().kind != Token::Kind::Name)
            throw Mismatch();
    }
    Stmt result;
    Expr next{.kind = Expr::Kind::Number, .type = NumberType::Int};
    for (Expr& item : listUpTo(u"}")) {
        Stmt constant{
            .kind = Kind::Declare, .lines = item.lines, .name = item.name(), .type = "int"};
        constant.values.push_back(item.kind == Expr::Kind::Assign ? std::move(item.parts.back())
                                                                  : std::move(next));
        next = {Expr::Kind::Binary,
                "+",
                {{Expr::Kind::Name, constant.name}, {.kind = Expr::Kind::Number, .number = 1}}};
        result.body.push_back(std::move(constant));
    }
    skipDeclarators();
    return result;
}

void Parser::skipDeclarators()
{
    std::size_t end = m_at;
    while (!at(end).startsLine && end < m_at + 24 &&
           (at(end).is(u"*") || at(end).is(u",") ||
            (at(end).kind == Token::Kind::Name &&
             (end == m_at || at(end - 1).kind != Token::Kind::Name))))
        ++end;
    m_at = at(end).is(u";") ? end : m_at;
}

bool Parser::definition()
{
    // Words and the signs of types, a name, brackets, perhaps more words, and a body.
    const Token& first = peek();
    std::size_t open = m_at;
    const auto inHead = [&](const Token& token) {
        return token.kind == Token::Kind::Name ||
               (token.kind == Token::Kind::Symbol &&
                QString(":: * & < > , ~ [ ] @").split(' ').contains(token.text));
    };
    while (open < m_at + 24 && inHead(at(open)) && (open == m_at || !at(open).startsLine))
        ++open;
    if (open == m_at || !at(open).is(u"(") || at(open - 1).kind != Token::Kind::Name ||
        first.is(u"catch") || at(open - 1).is(u"function") ||
        (open == m_at + 1 && looksLikeGl(first.text) && !isAmbiguous(first.text)))
        return false;
    const bool python = first.is(u"def");
    std::size_t body = after(open);
    const bool initialises = at(body).is(u":");
    const auto opensBody = [&] {
        const bool opensValue =
            initialises && m_syntax.dialect == Dialect::C && at(body - 1).kind == Token::Kind::Name;
        return python ? at(body).is(u":") : at(body).is(u"{") && !opensValue;
    };
    for (const std::size_t last = body + 240; body < last && !opensBody();
         body = std::max(body + 1, after(body))) {
        if (at(body).is(u";") || (at(body).startsLine && (!initialises || python)))
            return false;
    }
    if (!at(body).is(python ? u":" : u"{"))
        return false;
    m_at = open;
    std::vector<Stmt> given = parameters();
    const std::vector<Stmt> members =
        initialises && !python ? initialisers(body) : std::vector<Stmt>();
    m_at = body;
    Function& function = addFunction(at(open - 1).text, std::move(given), first.line,
                                     [&] { return python ? suite(first) : block(); });
    function.body.body.insert(function.body.body.begin(), members.begin(), members.end());
    if (open >= 3 && at(open - 2).is(u"::"))
        function.owner = at(open - 3).text;
    return true;
}

std::vector<Stmt> Parser::initialisers(std::size_t end)
{
    std::vector<Stmt> assignments;
    for (std::size_t i = m_at; i < end; i = std::max(i + 1, after(i))) {
        // Only a plain value is worth having, and it can't fail to parse.
        if (after(i) != i + 3 ||
            (at(i + 1).kind != Token::Kind::Number && at(i + 1).kind != Token::Kind::Name))
            continue;
        m_at = i + 1;
        Expr value = primary();
        Expr member = node(Expr::Kind::Name, at(i - 1).text, i);
        assignments.push_back(
            {Kind::Evaluate,
             from(i),
             {node(Expr::Kind::Assign, {}, i, std::move(member), std::move(value))}});
    }
    return assignments;
}

std::vector<Stmt> Parser::parameters()
{
    const std::size_t end = after(m_at);
    expect(u"(");
    std::vector<Stmt> list;
    while (m_at < end) {
        Stmt parameter{Kind::Declare, {peek().line, peek().line}};
        bool named = false;
        while (m_at + 1 < end && !peek().is(u",")) {
            if (accept(u"=")) {
                parameter.values.push_back(expression());
            } else if (after(m_at) != m_at || afterTemplate(m_at) != m_at) {
                m_at = std::max(after(m_at), afterTemplate(m_at));
            } else if (const Token& token = take(); token.is(u":")) {
                named = true;
            } else if (token.kind == Token::Kind::Name && !named) {
                parameter.type += ' ' + std::exchange(parameter.name, token.text);
            }
        }
        take();
        if (!parameter.name.isEmpty() && parameter.name != u"self" && parameter.name != u"void")
            list.push_back(std::move(parameter));
    }
    return list;
}

Function& Parser::addFunction(const QString& name, std::vector<Stmt> parameters, int line,
                              const std::function<Stmt()>& body)
{
    const bool isNested = m_functions > 0;
    const QScopedValueRollback inside(m_functions, m_functions + 1);
    Stmt statements = body();
    return m_syntax.functions.emplace_back(
        Function{name, std::move(parameters), std::move(statements), line, isNested, m_class});
}

std::optional<Stmt> Parser::declaration()
{
    std::size_t end = m_at;
    QString type;
    for (; end < m_at + 24 && (end == m_at || !at(end).startsLine);
         end = std::max(end + 1, afterTemplate(end))) {
        const Token& token = at(end);
        const bool emptyBrackets =
            (token.is(u"[") && at(end + 1).is(u"]") && at(end + 2).kind == Token::Kind::Name) ||
            token.is(u"]");
        const bool inType = token.is(u"::") || token.is(u"*") || token.is(u"&") || emptyBrackets ||
                            afterTemplate(end) != end;
        if (token.kind != Token::Kind::Name && (end == m_at || !inType))
            break;
        type += token.text + ' ';
    }
    if (end < m_at + 2 || at(end - 1).kind != Token::Kind::Name || at(end - 2).is(u"::") ||
        peek().is(u"await") || peek().is(u"new") || m_syntax.dialect == Dialect::Python)
        return std::nullopt;
    m_at = end - 1;
    type.chop(peek().text.size() + 1);
    Stmt group;
    do {
        accept(u"*");
        const std::size_t start = m_at;
        Stmt variable{.kind = Kind::Declare, .values = {{}}, .name = take().text, .type = type};
        while (!peek().startsLine && accept(u"[")) {
            std::vector<Expr> size = listUpTo(u"]");
            variable.values.push_back(size.empty() ? Expr() : std::move(size.front()));
        }
        if (accept(u"=")) {
            variable.values.front() = expression();
        } else if (peek().is(u"(") && at(after(m_at)).is(u";") &&
                   (type.contains("void") || numberTypeOf(type)) &&
                   peek(1).kind != Token::Kind::Number) {
            m_at = after(m_at); // A prototype.
            variable.name.clear();
        } else if (!peek().startsLine && (peek().is(u"(") || peek().is(u"{"))) {
            const QString constructor = type.trimmed().section(' ', -1);
            variable.values.front() = {
                Expr::Kind::Call, {}, listUpTo(take().is(u"(") ? u")" : u"}"), from(start)};
            variable.values.front().parts.insert(variable.values.front().parts.begin(),
                                                 {Expr::Kind::Name, constructor});
            if (!peek().is(u";") && !peek().is(u","))
                throw Mismatch();
        }
        nameFunction(variable.values.front(), variable.name);
        variable.lines = from(start);
        group.body.push_back(std::move(variable));
    } while (accept(u","));
    return group;
}

Stmt Parser::simple()
{
    if (std::optional<Stmt> declared = declaration())
        return std::move(*declared);
    const std::size_t start = m_at;
    Stmt result{Kind::Evaluate};
    do {
        // Rows of an array that has lost its head would each be read to the last.
        if (!result.values.empty() && atBreak() &&
            result.values.front().kind != Expr::Kind::Assign &&
            result.values.front().kind != Expr::Kind::Call)
            throw Mismatch();
        result.values.push_back(expression());
    } while (!atBreak() && accept(u","));
    result.lines = from(start);
    if (m_syntax.dialect == Dialect::Python)
        joinTuples(result.values);
    return result;
}

Syntax parse(const Tokens& tokens, Dialect dialect, Report& report)
{
    return Parser(tokens, dialect, report).run();
}

} // namespace frisket::importer
