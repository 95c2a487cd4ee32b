-- An author's work through Neovim's own client, from 0.7 on. scripts/try-neovim runs it.
local client

local function wait_until(what, condition)
  assert(vim.wait(10000, condition, 10), 'timed out until ' .. what)
end

local function open(path, pattern)
  vim.cmd('silent edit ' .. vim.fn.fnameescape(path))
  vim.lsp.buf_attach_client(0, client)
  wait_until('the server is there', function() return vim.lsp.get_client_by_id(client).initialized end)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search(pattern, 'c') > 0, path .. ' lacks ' .. pattern)
end

-- At the cursor.
local function ask(method, more)
  local params = vim.tbl_extend('force', vim.lsp.util.make_position_params(0, 'utf-16'), more or {})
  local reply = assert(vim.lsp.buf_request_sync(0, 'textDocument/' .. method, params, 10000))[client]
  return assert(reply.result, method .. ': ' .. vim.inspect(reply))
end

local function expect(value, piece)
  local text = type(value) == 'string' and value or vim.inspect(value)
  assert(text:find(piece, 1, true), 'expected ' .. piece .. ' in ' .. text)
end

local function finding(rule, file)
  for _, each in ipairs(vim.diagnostic.get()) do
    if each.code == rule and vim.endswith(vim.api.nvim_buf_get_name(each.bufnr), file) then return each end
  end
end

local function errors()
  return vim.diagnostic.get(nil, { severity = vim.diagnostic.severity.ERROR })
end

local function apply(edit) vim.lsp.util.apply_workspace_edit(edit, 'utf-16') end

local function read(path) return assert(io.open(path, 'rb')):read('*a') end

local function work()
  local status
  local config = {
    cmd = { vim.env.ARCSMITH_PROGRAM, 'lsp' },
    root_dir = vim.fn.getcwd(),
    on_exit = function(code) status = code end,
  }
  client = vim.lsp.start and vim.lsp.start(config, { attach = false }) or vim.lsp.start_client(config)

  open('world/monster/bogling.arc', 'randomitems \\zsbogling')
  expect(ask('hover').contents.value, '70.00%')
  expect(ask('definition')[1].uri, 'mes%20cartes%20%C3%A9/world/monster/bogling.trs')
  expect(ask('completion').items, 'label = "forage"')

  -- A slip is marked in its place, and its fix mends it.
  vim.cmd('normal! Ag')
  wait_until('the slip is found', function() return finding('undefined-list', 'bogling.arc') end)
  local range = vim.lsp.util.make_range_params(0, 'utf-16').range
  apply(ask('codeAction', { range = range, context = { diagnostics = {} } })[1].edit)
  assert(vim.fn.getline('.') == 'randomitems bogling')

  -- A name that goes is missed in a map that is not open.
  vim.fn.setline(1, 'Object boggart')
  wait_until('a map misses the name', function() return finding('undefined-archetype', 'emberfen/fen') end)
  vim.fn.setline(1, 'Object bogling')
  wait_until('all is well again', function() return #errors() == 0 end)

  -- Another program writes a file in Latin-1, with CRLF. Nobody tells the server.
  local odd = assert(io.open('world/odd.arc', 'wb'))
  odd:write('Object odd\r\nname caf\233\r\nother_arch \233t\233 amber\r\narch amber\r\nend\r\nend\r\n')
  odd:close()
  wait_until('the new file is noticed', function() return finding('bad-whitespace', 'odd.arc') end)

  open('world/odd.arc', '^arch \\zsamber')
  expect(ask('references', { context = { includeDeclaration = true } }), 'treasures.trs')
  apply(ask('rename', { newName = 'bog_amber' }))
  vim.cmd('silent wall')
  expect(read('world/odd.arc'), '\233t\233 amber\r\narch bog_amber\r\n')
  expect(read('world/jewel/amber.arc'), 'Object bog_amber\n')
  vim.cmd('bwipeout ' .. vim.fn.bufnr('world/odd.arc'))
  os.remove('world/odd.arc')

  open('maps/emberfen/village', 'slaying \\zsinn')
  expect(ask('hover').contents.value, 'It leads to /emberfen/inn at ')
  apply(ask('rename', { newName = 'tavern' }))
  vim.cmd('silent wall')
  expect(read('maps/emberfen/tavern'), 'The Heron and Eel')
  open('maps/emberfen/village', 'slaying \\zstavern')
  wait_until('the move is known', function()
    return pcall(function() expect(ask('hover').contents.value, 'It leads to /emberfen/tavern at ') end)
  end)

  local found = vim.lsp.get_client_by_id(client)
  if vim.lsp.start then found:stop() else found.stop() end
  wait_until('the server ends', function() return status end)
  assert(status == 0, 'the server ended with ' .. status)
end

local is_fine, trouble = xpcall(work, debug.traceback)
local version = vim.version()
io.stderr:write(('Neovim %d.%d: %s\n'):format(version.major, version.minor, is_fine and 'all is well' or trouble))
vim.cmd(is_fine and 'qall!' or 'cquit!')
